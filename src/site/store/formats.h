// The database's formats, which SQLite's user_version numbers: the way from each to the next, and
// copies that keep theirs. The SQL is in the sql folder.
#pragma once

#include "store/store.h"

enum { FORMAT = 7, APPLICATION_ID = 0x46414E4F /* "FANO" */ };

// 0 for an empty database.
uint32_t format_of(Store *store);
bool format_is_known(uint32_t format, Error *error);

// Brings a database to the present format, in one transaction.
bool format_upgrade(Store *store, Error *error);

// Tells whoever runs the program.
typedef void Notify(const char *message);

// The same for a file, which no other program may have open. It first keeps a copy beside the file,
// and says where. Close the store afterwards.
bool format_upgrade_file(Store *store, Notify *notify, Error *error);

// Writes a copy in the same format to a new file, while others read and write.
bool store_back_up(Store *store, const char *path, Error *error);
