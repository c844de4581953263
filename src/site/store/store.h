// One connection to the site's SQLite database, and the only way to run SQL on it. It belongs to
// one thread at a time. See database.h for opening one, and transaction.h for when to use it.
//
// A failure sticks: later statements do nothing and find no rows, until store_check reports it. So
// a handler reads straight through, and whoever began its transaction checks once, at the end.
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Store Store;

// The file must exist. A NULL path gives an empty database that vanishes when it is closed.
Store *store_open(const char *path, Error *error);
void store_close(Store *store);

// With symbolic links followed.
const char *store_path(const Store *store);

// How long a statement waits for another process's lock.
enum { USUAL_PATIENCE_MS = 2000 };
void store_set_patience(Store *store, int milliseconds);

// Whether closing the last connection folds the write-ahead log into the file, as it usually does.
void store_fold_log_on_close(Store *store, bool folds);

// The write-ahead log holds old copies of what has been deleted. The first of these asks for it to
// be emptied. The second, for between transactions, does so unless it has tried lately or a reader
// is in the way.
void store_wipe_log_soon(Store *store);
void store_wipe_log_if_due(Store *store, int64_t now_ms);

// Whether the write-ahead log, at this connection's last commit, was long enough to be worth
// copying.
bool store_log_is_long(const Store *store);

// Copies what it can of the log into the file, while another connection goes on writing. Call it
// outside a transaction. False if a reader or a failure has left more than a few pages.
bool store_copy_log(Store *store);

// Tells the writer that outcome. While it is true, a commit copies the rest, so the log can be
// reused.
void store_note_log_copied(Store *store, bool is_copied);

// Replaces all that `to` holds with a snapshot of `from`. A failure sticks to `to`.
void store_copy(Store *from, Store *to);

// Notes which files have the names of the database, its log and the log's index.
void store_note_files(Store *store);

// Fails if those have changed: SQLite goes on writing to a file that has lost its name.
void store_require_files(Store *store);

// A query that has rows left holds its snapshot, even after its transaction has ended.
void store_end_queries(Store *store);

// Does that, and gives false if anything has failed since the last check.
bool store_check(Store *store, Error *error);

bool store_has_failed(const Store *store);

// Whether the last failure was the database's, as when the disk is full, and not one statement's.
// SQLite may then have undone the whole transaction.
bool store_failure_is_general(const Store *store);

// It rises with every row that this connection writes.
int64_t store_rows_written(const Store *store);

// Runs any number of statements, which take no values.
void store_script(Store *store, const char *sql);

typedef struct {
    enum { TEXT_VALUE, NUMBER_VALUE, REAL_VALUE, NO_MORE_VALUES } kind;
    union {
        int64_t number;
        double real;
    };
    const char *text;
} SqlValue;

static inline SqlValue sql_int(int64_t number) {
    return (SqlValue){NUMBER_VALUE, .number = number};
}

static inline SqlValue sql_real(double real) {
    return (SqlValue){REAL_VALUE, .real = real};
}

static inline SqlValue sql_text(const char *text) {
    return (SqlValue){TEXT_VALUE, .text = text};
}

// These two make SQL's NULL of a zero and of an empty text.
static inline SqlValue sql_int_or_null(int64_t number) {
    return number ? sql_int(number) : sql_text(NULL);
}

static inline SqlValue sql_text_or_null(const char *text) {
    return sql_text(*text ? text : NULL);
}

typedef struct SqlRow SqlRow;

// Each takes a statement, and then a SqlValue for each of ?1, ?2 and so on. The statement must be a
// constant, as it is kept prepared under its address.
//
// QUERY gives the first row or NULL, which is good until that same statement is run again.
// QUERY_INT gives the first cell, or 0. RUN gives the number of rows changed.
#define QUERY(store, ...) store_query(store, SQL_AND_VALUES(__VA_ARGS__))
#define QUERY_INT(store, ...) store_number(store, SQL_AND_VALUES(__VA_ARGS__))
#define RUN(store, ...) store_run(store, SQL_AND_VALUES(__VA_ARGS__))

#define SQL_AND_VALUES(...) ((const SqlValue[]){[0].text = __VA_ARGS__, {.kind = NO_MORE_VALUES}})
SqlRow *store_query(Store *store, const SqlValue *sql_and_values);
int64_t store_number(Store *store, const SqlValue *sql_and_values);
int store_run(Store *store, const SqlValue *sql_and_values);

// NULL after the last.
SqlRow *row_next(SqlRow *row);

// With no row, or for SQL's NULL, they give 0 and "".
int64_t row_int64(SqlRow *row, const char *column);
int row_int(SqlRow *row, const char *column);
double row_real(SqlRow *row, const char *column);
const char *row_text(SqlRow *row, const char *column);
