#include "hall/query.h"

#include "store/database.h"

bool query_texts(sqlite3 *database, Text *answer, Error *error, const char *const *texts) {
    sqlite3_stmt *statement = NULL;
    int status = sqlite3_prepare_v2(database, texts[0], -1, &statement, NULL);
    for (int i = 1; status == SQLITE_OK && i <= sqlite3_bind_parameter_count(statement) && texts[i];
         i++)
        status = sqlite3_bind_text(statement, i, texts[i], -1, SQLITE_STATIC);
    if (status == SQLITE_OK)
        status = sqlite3_step(statement);
    if (status == SQLITE_ROW && answer && sqlite3_column_text(statement, 0))
        text_append(answer, (const char *)sqlite3_column_text(statement, 0));
    while (status == SQLITE_ROW)
        status = sqlite3_step(statement);
    bool done = status == SQLITE_DONE || database_fail(database, error);
    sqlite3_finalize(statement);
    return done && (!answer || !answer->failed || FAIL(error, OUT_OF_MEMORY));
}
