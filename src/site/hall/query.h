// Statements that are run too seldom to be worth keeping prepared.
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <sqlite3.h>

// The statement is texts[0], and its parameters follow, up to a NULL. The first cell that it gives
// is appended to `answer`, unless that is NULL. False if the database fails.
bool query_texts(sqlite3 *database, Text *answer, Error *error, const char *const *texts);

#define QUERY(database, answer, error, ...)                                                        \
    query_texts(database, answer, error, (const char *const[]){__VA_ARGS__, NULL})
