// Statements that write, with their failures as denials.
#pragma once

#include "hall/query.h"
#include "store/denial.h"

// Runs a statement that returns a row for each one that it changes. With none, it is denied as
// missing, and the error is "there is no " and `what`.
static inline Denial change_rows(sqlite3 *database, const char *what, Error *error,
                                 const char *const *texts) {
    Text changed = {0};
    bool done = query_texts(database, &changed, error, texts);
    bool found = changed.length > 0;
    text_free(&changed);
    return !done   ? DENIED_STORE
           : found ? GRANTED
                   : DENY(DENIED_MISSING, error, "there is no %.60s", what);
}

#define CHANGE(database, what, error, ...)                                                         \
    change_rows(database, what, error, (const char *const[]){__VA_ARGS__, NULL})

// For one that need change nothing.
#define RUN(database, error, ...)                                                                  \
    (QUERY(database, NULL, error, __VA_ARGS__) ? GRANTED : DENIED_STORE)
