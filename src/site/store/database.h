// The Hall of Fame's SQLite file: recognising it, bringing it up to date, and copying it.
#pragma once

#include "base/error.h"

#include <sqlite3.h>
#include <stdint.h>

// Opens the file, or makes it if `create` allows. One from a newer version, or that is not ours,
// is refused untouched, and with `create` so is one that cannot be written. Call it once in a
// process, and database_connect for further connections.
sqlite3 *database_open(const char *path, bool create, Error *error);

// Another connection to the same file, for another thread.
sqlite3 *database_connect(sqlite3 *first, Error *error);

enum { DATABASE_FILES = 3 };

// Which files now have the names of the database, its log and the log's index. Zero for none.
typedef struct {
    uint64_t devices[DATABASE_FILES];
    uint64_t inodes[DATABASE_FILES];
} DatabaseFiles;

// The log is there once the connection has read something.
DatabaseFiles database_files(sqlite3 *database);

// SQLite goes on writing to files that have lost their names, where nothing will be found again.
bool database_is_in_place(sqlite3 *database, const DatabaseFiles *opened, Error *error);

// Runs statements that give no rows.
bool database_run(sqlite3 *database, const char *sql, Error *error);

// Puts SQLite's reason in the error, and gives false.
bool database_fail(sqlite3 *database, Error *error);

// Writes a consistent copy to a new file, while others read and write.
bool database_back_up(sqlite3 *database, const char *path, Error *error);
