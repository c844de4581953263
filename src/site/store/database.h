// The site's SQLite file: recognising it, and opening it for a purpose. One from a newer version,
// or that is not ours, is refused untouched.
#pragma once

#include "store/formats.h"

typedef enum {
    TO_COPY,   // in whatever format it has
    TO_READ,   // of an older format, a scratch copy is upgraded and opened instead
    TO_CHANGE, // an older format is upgraded
    TO_SERVE,  // so too. A missing file is made, and a second server is refused
} Purpose;

typedef struct {
    Store *store;
    bool is_scratch;
    int server_lock; // a descriptor, or -1
} Database;

// With no path, the file is in the user's data folder. Close the database whatever this returns. A
// process opens one at a time, and gives each further thread a connection from database_connect.
bool database_open(Database *database, const char *path, Purpose purpose, Notify *notify,
                   Error *error);
Store *database_connect(const Database *database, Error *error);

// The further connections must have closed.
void database_close(Database *database);
