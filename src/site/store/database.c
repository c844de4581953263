#include "store/database.h"

#include "base/text.h"
#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { APPLICATION_ID = 0x46414E4F /* "FANO" */, LOCK_PATIENCE_MS = 2000 };

// Each takes the file from the version of its index to the next. Only ever add to this list.
static const char *const MIGRATIONS[] = {
    "CREATE TABLE entries ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  seed TEXT NOT NULL UNIQUE,"
    "  name TEXT NOT NULL,"
    "  streak INTEGER NOT NULL CHECK (streak > 0),"
    "  grown INTEGER NOT NULL" // milliseconds since 1970
    ") STRICT;"
    "CREATE INDEX entries_by_rank ON entries (streak DESC, grown, id);"
    "CREATE INDEX entries_by_date ON entries (grown);"
    // Records are large, so they are kept out of the table that lists scan.
    "CREATE TABLE records ("
    "  id INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,"
    "  wins TEXT NOT NULL"
    ") STRICT;",

    // A daily run's date, as 20261225. Ordinary streaks are the list of date 0.
    "ALTER TABLE entries ADD COLUMN daily INTEGER NOT NULL DEFAULT 0;"
    "DROP INDEX entries_by_rank;"
    "DROP INDEX entries_by_date;"
    "CREATE INDEX entries_by_rank ON entries (daily, streak DESC, grown, id);"
    "CREATE INDEX entries_by_date ON entries (daily, grown);",

    // Online games and clubs. Each is a JSON document, beside the columns that find it.
    "CREATE TABLE live_clock (now INTEGER NOT NULL) STRICT;"
    "INSERT INTO live_clock VALUES (1);"
    "CREATE TABLE clubs ("
    "  id TEXT PRIMARY KEY, origin TEXT NOT NULL, due INTEGER NOT NULL, state TEXT NOT NULL"
    ") STRICT;"
    "CREATE INDEX clubs_by_origin ON clubs (origin);"
    "CREATE INDEX clubs_by_due ON clubs (due);"
    "CREATE TABLE games ("
    "  number INTEGER PRIMARY KEY,"
    "  id TEXT NOT NULL UNIQUE,"
    "  club TEXT REFERENCES clubs ON DELETE CASCADE,"
    "  origin TEXT NOT NULL,"
    "  listed INTEGER NOT NULL,"
    "  stage INTEGER NOT NULL,"
    "  ticking INTEGER NOT NULL,"
    "  due INTEGER NOT NULL,"
    "  summary TEXT NOT NULL,"
    "  state TEXT NOT NULL"
    ") STRICT;"
    "CREATE INDEX games_by_club ON games (club) WHERE club IS NOT NULL;"
    "CREATE INDEX games_by_origin ON games (origin, stage);"
    "CREATE INDEX games_by_stage ON games (stage, listed);"
    "CREATE INDEX games_ticking ON games (ticking) WHERE ticking;"
    "CREATE INDEX games_by_due ON games (due);",

    // What the host decides. A name with no row is shown as it is.
    "CREATE TABLE hosting ("
    "  season INTEGER NOT NULL, holds_names INTEGER NOT NULL, revision INTEGER NOT NULL"
    ") STRICT;"
    "INSERT INTO hosting VALUES (1, 0, 0);"
    "CREATE TABLE refused_words (word TEXT PRIMARY KEY) STRICT;"
    "CREATE TABLE names ("
    "  number INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  name TEXT NOT NULL UNIQUE,"
    "  standing TEXT NOT NULL CHECK (standing IN ('waiting', 'approved', 'declined'))"
    ") STRICT;"
    "ALTER TABLE entries ADD COLUMN season INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE entries ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE entries ADD COLUMN renamed INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE clubs ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;"
    "DROP INDEX entries_by_rank;"
    "DROP INDEX entries_by_date;"
    "CREATE INDEX entries_by_rank ON entries (daily, season, hidden, streak DESC, grown, id);"
    "CREATE INDEX entries_by_date ON entries (daily, season, hidden, grown);",
};

enum { VERSION = COUNT_OF(MIGRATIONS) };

bool database_fail(sqlite3 *database, Error *error) {
    return FAIL(error, "%s", sqlite3_errmsg(database));
}

bool database_run(sqlite3 *database, const char *sql, Error *error) {
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_fail(database, error);
}

static bool check_version(uint32_t version, Error *error) {
    return version <= VERSION ||
           FAIL(error, "it is from a newer version (format %u; this program knows %d)", version,
                VERSION);
}

static uint32_t big_endian(const unsigned char *bytes) {
    return (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

// Even to read a file, SQLite may roll back its journal or add files beside it. So the header is
// read first, by hand. Closing that descriptor would drop this process's locks on the file, which
// is why this comes before the first connection.
static bool check_header(const char *path, bool create, Error *error) {
    static const char MAGIC[] = "SQLite format 3";
    // SQLite would open a write-protected file without complaint, and then fail every save.
    FILE *file = fopen(path, create ? "r+b" : "rb");
    // It will hold seeds. SQLite gives the files beside it the same mode.
    if (!file && errno == ENOENT && create)
        return file_create_private(path, error);
    if (!file)
        return FAIL(error, "%s", strerror(errno));
    unsigned char header[100] = {0};
    size_t length = fread(header, 1, sizeof header, file);
    bool read = !ferror(file) || FAIL(error, "%s", strerror(errno));
    fclose(file);
    if (!read || (length == 0 && create))
        return read;
    if (memcmp(header, MAGIC, sizeof MAGIC) != 0 || big_endian(header + 68) != APPLICATION_ID)
        return FAIL(error, "it is not a Fanorona Hall of Fame");
    return check_version(big_endian(header + 60), error);
}

static bool read_version(sqlite3 *database, uint32_t *version, Error *error) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, "PRAGMA user_version", -1, &statement, NULL);
    bool read =
        (statement && sqlite3_step(statement) == SQLITE_ROW) || database_fail(database, error);
    *version = (uint32_t)sqlite3_column_int(statement, 0);
    sqlite3_finalize(statement);
    return read && check_version(*version, error);
}

static bool migrate(sqlite3 *database, Error *error) {
    uint32_t version = 0;
    if (!read_version(database, &version, error))
        return false;
    if (version == VERSION)
        return true;
    // Another process may have got there first.
    if (!database_run(database, "BEGIN IMMEDIATE", error) ||
        !read_version(database, &version, error))
        return false;
    for (; version < VERSION; version++)
        if (!database_run(database, MIGRATIONS[version], error))
            return false;
    char finish[100];
    snprintf(finish, sizeof finish, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
             APPLICATION_ID, VERSION);
    return database_run(database, finish, error);
}

static sqlite3 *connect_to(const char *path, Error *error) {
    // To SQLite, "", ":memory:" and "file:..." are not file names. With "./" before them they are.
    Text name = {0};
    text_printf(&name, "%s%s", path[0] == '/' ? "" : "./", path);
    sqlite3 *database = NULL;
    int opened = sqlite3_open_v2(name.failed ? "./" : name.data, &database,
                                 SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    text_free(&name);
    if (opened == SQLITE_OK) {
        sqlite3_busy_timeout(database, LOCK_PATIENCE_MS);
        return database;
    }
    database_fail(database, error);
    sqlite3_close(database);
    return NULL;
}

// FULL syncs the log at every commit, so that what is acknowledged survives a power cut too.
#define SETTINGS                                                                                   \
    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 8000000"

typedef struct {
    char text[PATH_MAX];
} FileName;

static FileName file_name(sqlite3 *database, int index) {
    static const char *const ENDINGS[DATABASE_FILES] = {"", "-wal", "-shm"};
    FileName name;
    snprintf(name.text, sizeof name.text, "%s%s", sqlite3_db_filename(database, "main"),
             ENDINGS[index]);
    return name;
}

DatabaseFiles database_files(sqlite3 *database) {
    DatabaseFiles files = {0};
    struct stat status;
    for (int i = 0; i < DATABASE_FILES; i++) {
        // The log may be empty, but a database that is has been wiped.
        if (stat(file_name(database, i).text, &status) == 0 && (i > 0 || status.st_size > 0)) {
            files.devices[i] = status.st_dev;
            files.inodes[i] = status.st_ino;
        }
    }
    return files;
}

bool database_is_in_place(sqlite3 *database, const DatabaseFiles *opened, Error *error) {
    DatabaseFiles now = database_files(database);
    return memcmp(&now, opened, sizeof now) == 0 ||
           FAIL(error, "the database's files were deleted or replaced: restart the server");
}

sqlite3 *database_open(const char *path, bool create, Error *error) {
    sqlite3 *database = NULL;
    if (check_header(path, create, error))
        database = connect_to(path, error);
    if (database) {
        // A newer version may show only in the log, which closing must not then write back.
        sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        if (migrate(database, error) &&
            database_run(database, "PRAGMA journal_mode = WAL; " SETTINGS, error)) {
            sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
            for (int i = 0; create && i < DATABASE_FILES; i++)
                file_make_private(file_name(database, i).text);
            return database;
        }
    }
    sqlite3_close(database);
    error_locate(error, "cannot use %s", path);
    return NULL;
}

sqlite3 *database_connect(sqlite3 *first, Error *error) {
    sqlite3 *database = connect_to(sqlite3_db_filename(first, "main"), error);
    if (!database || database_run(database, SETTINGS, error))
        return database;
    sqlite3_close(database);
    return NULL;
}

static bool copy_into(sqlite3 *database, const char *path, Error *error) {
    sqlite3 *copy = connect_to(path, error);
    if (!copy)
        return false;
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", database, "main");
    int result = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy);
    sqlite3_backup_finish(backup);
    sqlite3_close(copy);
    return result == SQLITE_DONE || FAIL(error, "%s", sqlite3_errstr(result));
}

bool database_back_up(sqlite3 *database, const char *path, Error *error) {
    // The copy holds the seeds, so only its owner may read it.
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (descriptor < 0)
        return FAIL(error, "cannot make %s: %s", path, strerror(errno));
    close(descriptor);
    if (copy_into(database, path, error))
        return true;
    unlink(path);
    return FAIL_AT(error, "cannot write %s", path);
}
