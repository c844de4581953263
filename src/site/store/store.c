#include "store/store.h"

#include "base/text.h"
#include "store/folding.h"

#include <limits.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// In pages of the write-ahead log. A checkpoint holds up the writer, and costs little more for
// being rare, as turns write the same pages again and again. Players' pages are scattered, though,
// so once the log is long another connection copies them, and leaves the writer only the last few.
enum { FEW_PAGES = 200, LONG_LOG_PAGES = 8000, STARVED_PAGES = 32000 };
enum { BETWEEN_WIPES_MS = 1000 };

static const char *const FILE_ENDINGS[] = {"", "-wal", "-shm"};

// Zero where there is no such file.
typedef struct {
    uint64_t devices[COUNT_OF(FILE_ENDINGS)];
    uint64_t inodes[COUNT_OF(FILE_ENDINGS)];
} Files;

// A prepared statement, at its present row.
struct SqlRow {
    Store *store;
    const char *sql;
    sqlite3_stmt *statement;
    SqlRow *next;
};

struct Store {
    sqlite3 *database;
    SqlRow *prepared;
    Files files;
    int log_pages;
    int copied_pages;
    bool log_is_copied;
    int patience_ms;
    bool must_wipe_log;
    int64_t next_wipe_ms;
    int failure_code;
    bool has_failed;
    Error failure;
};

static void fail(Store *store, int code, const char *message) {
    if (store->has_failed)
        return;
    store->has_failed = true;
    store->failure_code = code;
    error_set(&store->failure, "%s", message);
}

static bool succeeded(Store *store, int code) {
    bool is_fine = code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE;
    if (!is_fine)
        fail(store, code, sqlite3_errmsg(store->database));
    return is_fine;
}

// SQL's fold(text).
static void fold(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const unsigned char *text = sqlite3_value_text(values[0]);
    Text folded = {0};
    text_fold(text ? (const char *)text : "", &folded, &(Error){0});
    if (folded.failed)
        sqlite3_result_error_nomem(context);
    else
        sqlite3_result_text(context, text_string(&folded), -1, SQLITE_TRANSIENT);
    text_free(&folded);
}

// Called after each commit. Readers that always overlap starve a passive checkpoint, and the log
// would grow without bound, so now and then one waits for them. A failure loses nothing.
static int checkpoint(void *context, sqlite3 *database, const char *name, int pages) {
    Store *store = context;
    bool is_starved = pages / STARVED_PAGES > store->log_pages / STARVED_PAGES;
    int seen_pages = pages;
    store->log_is_copied &= pages >= LONG_LOG_PAGES;
    if (store->log_is_copied || is_starved)
        sqlite3_wal_checkpoint_v2(
            database, name, is_starved ? SQLITE_CHECKPOINT_RESTART : SQLITE_CHECKPOINT_PASSIVE,
            &seen_pages, NULL);
    // It sees none if another connection is copying. The wait for readers is then still owed.
    if (seen_pages >= 0 || !is_starved)
        store->log_pages = pages;
    return SQLITE_OK;
}

bool store_log_is_long(const Store *store) {
    return store->log_pages >= LONG_LOG_PAGES;
}

// SQLite syncs the file only after the log's last page, which would leave all that to the writer.
bool store_copy_log(Store *store) {
    int pages = 0;
    int copied_pages = 0;
    sqlite3_file *file = NULL;
    if (sqlite3_wal_checkpoint_v2(store->database, "main", SQLITE_CHECKPOINT_PASSIVE, &pages,
                                  &copied_pages) != SQLITE_OK)
        return false;
    if (copied_pages != store->copied_pages &&
        sqlite3_file_control(store->database, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file) ==
            SQLITE_OK)
        file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
    store->copied_pages = copied_pages;
    return pages - copied_pages <= FEW_PAGES;
}

void store_note_log_copied(Store *store, bool is_copied) {
    store->log_is_copied = is_copied;
}

Store *store_open(const char *path, Error *error) {
    // To SQLite, "", ":memory:" and "file:..." are not file names. With "./" before them they are.
    Text name = {0};
    if (path)
        text_printf(&name, "%s%s", path[0] == '/' ? "" : "./", path);
    Store *store = name.failed ? NULL : calloc(1, sizeof *store);
    if (store &&
        succeeded(store, sqlite3_open_v2(text_string(&name), &store->database,
                                         SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL))) {
        store_set_patience(store, USUAL_PATIENCE_MS);
        sqlite3_wal_hook(store->database, checkpoint, store);
        succeeded(store, sqlite3_create_function(store->database, "fold", 1, SQLITE_UTF8, NULL,
                                                 fold, NULL, NULL));
    }
    text_free(&name);
    if (store ? store_check(store, error) : FAIL(error, OUT_OF_MEMORY))
        return store;
    store_close(store);
    return NULL;
}

void store_close(Store *store) {
    if (!store)
        return;
    for (SqlRow *next = store->prepared, *row; (row = next);) {
        next = row->next;
        sqlite3_finalize(row->statement);
        free(row);
    }
    sqlite3_close(store->database);
    free(store);
}

const char *store_path(const Store *store) {
    return sqlite3_db_filename(store->database, "main");
}

void store_set_patience(Store *store, int milliseconds) {
    store->patience_ms = milliseconds;
    sqlite3_busy_timeout(store->database, milliseconds);
}

void store_wipe_log_soon(Store *store) {
    store->must_wipe_log = true;
}

void store_wipe_log_if_due(Store *store, int64_t now_ms) {
    if (!store->must_wipe_log || now_ms < store->next_wipe_ms)
        return;
    store->next_wipe_ms = now_ms + BETWEEN_WIPES_MS;
    sqlite3_busy_timeout(store->database, 0);
    store->must_wipe_log =
        sqlite3_wal_checkpoint_v2(store->database, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL,
                                  NULL) != SQLITE_OK;
    sqlite3_busy_timeout(store->database, store->patience_ms);
}

void store_fold_log_on_close(Store *store, bool folds) {
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !folds, NULL);
}

void store_copy(Store *from, Store *to) {
    sqlite3_backup *backup = sqlite3_backup_init(to->database, "main", from->database, "main");
    int code = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(to->database);
    sqlite3_backup_finish(backup);
    if (code != SQLITE_DONE)
        fail(to, code, sqlite3_errstr(code));
}

static Files files_now(const Store *store) {
    Files files = {0};
    for (size_t i = 0; i < COUNT_OF(FILE_ENDINGS) && *store_path(store); i++) {
        char name[PATH_MAX];
        struct stat status;
        snprintf(name, sizeof name, "%s%s", store_path(store), FILE_ENDINGS[i]);
        // The log may be empty, but a database that is has been wiped.
        if (stat(name, &status) == 0 && (i > 0 || status.st_size > 0)) {
            files.devices[i] = status.st_dev;
            files.inodes[i] = status.st_ino;
        }
    }
    return files;
}

void store_note_files(Store *store) {
    // The log is there once the connection has read something.
    store_script(store, "PRAGMA user_version");
    store->files = files_now(store);
}

void store_require_files(Store *store) {
    Files now = files_now(store);
    if (memcmp(&now, &store->files, sizeof now) != 0)
        fail(store, SQLITE_IOERR,
             "the database's files were deleted or replaced: restart the server");
}

void store_end_queries(Store *store) {
    for (SqlRow *row = store->prepared; row; row = row->next)
        if (sqlite3_stmt_busy(row->statement))
            succeeded(store, sqlite3_reset(row->statement));
}

bool store_check(Store *store, Error *error) {
    store_end_queries(store);
    if (!store->has_failed)
        return true;
    *error = store->failure;
    store->has_failed = false;
    return false;
}

bool store_has_failed(const Store *store) {
    return store->has_failed;
}

bool store_failure_is_general(const Store *store) {
    return store->failure_code != SQLITE_CONSTRAINT && store->failure_code != SQLITE_ERROR;
}

int64_t store_rows_written(const Store *store) {
    return sqlite3_total_changes64(store->database);
}

void store_script(Store *store, const char *sql) {
    if (!store->has_failed)
        succeeded(store, sqlite3_exec(store->database, sql, NULL, NULL, NULL));
}

static SqlRow *prepared(Store *store, const char *sql) {
    for (SqlRow *row = store->prepared; row; row = row->next)
        if (row->sql == sql)
            return row;
    sqlite3_stmt *statement = NULL;
    if (!succeeded(store, sqlite3_prepare_v3(store->database, sql, -1, SQLITE_PREPARE_PERSISTENT,
                                             &statement, NULL)))
        return NULL;
    SqlRow *row = malloc(sizeof *row);
    if (!row) {
        sqlite3_finalize(statement);
        fail(store, SQLITE_NOMEM, OUT_OF_MEMORY);
        return NULL;
    }
    *row = (SqlRow){store, sql, statement, store->prepared};
    return store->prepared = row;
}

static int bind_value(sqlite3_stmt *statement, int index, const SqlValue *value) {
    if (value->kind == NUMBER_VALUE)
        return sqlite3_bind_int64(statement, index, value->number);
    if (value->kind == REAL_VALUE)
        return sqlite3_bind_double(statement, index, value->real);
    return sqlite3_bind_text(statement, index, value->text, -1, SQLITE_TRANSIENT);
}

SqlRow *store_query(Store *store, const SqlValue *sql_and_values) {
    SqlRow *row = store->has_failed ? NULL : prepared(store, sql_and_values[0].text);
    if (!row)
        return NULL;
    sqlite3_reset(row->statement);
    int count = 0;
    for (const SqlValue *value = sql_and_values + 1; value->kind != NO_MORE_VALUES; value++)
        succeeded(store, bind_value(row->statement, ++count, value));
    if (count != sqlite3_bind_parameter_count(row->statement))
        fail(store, SQLITE_ERROR, "a statement lacks a value");
    return row_next(row);
}

SqlRow *row_next(SqlRow *row) {
    if (row->store->has_failed)
        return NULL;
    int code = sqlite3_step(row->statement);
    return succeeded(row->store, code) && code == SQLITE_ROW ? row : NULL;
}

int64_t store_number(Store *store, const SqlValue *sql_and_values) {
    SqlRow *row = store_query(store, sql_and_values);
    if (!row)
        return 0;
    int64_t number = sqlite3_column_int64(row->statement, 0);
    succeeded(store, sqlite3_reset(row->statement));
    return number;
}

int store_run(Store *store, const SqlValue *sql_and_values) {
    store_number(store, sql_and_values);
    return store->has_failed ? 0 : sqlite3_changes(store->database);
}

static int column_of(SqlRow *row, const char *name) {
    for (int i = 0, count = sqlite3_column_count(row->statement); i < count; i++) {
        const char *own = sqlite3_column_name(row->statement, i);
        if (own && strcmp(own, name) == 0)
            return i;
    }
    fail(row->store, SQLITE_ERROR, "a statement lacks a column");
    return 0;
}

int64_t row_int64(SqlRow *row, const char *column) {
    return row ? sqlite3_column_int64(row->statement, column_of(row, column)) : 0;
}

int row_int(SqlRow *row, const char *column) {
    return (int)row_int64(row, column);
}

double row_real(SqlRow *row, const char *column) {
    return row ? sqlite3_column_double(row->statement, column_of(row, column)) : 0;
}

const char *row_text(SqlRow *row, const char *column) {
    if (!row)
        return "";
    int index = column_of(row, column);
    if (sqlite3_column_type(row->statement, index) == SQLITE_NULL)
        return "";
    const unsigned char *text = sqlite3_column_text(row->statement, index);
    if (!text)
        fail(row->store, SQLITE_NOMEM, OUT_OF_MEMORY);
    return text ? (const char *)text : "";
}
