// The host's say over new names. One that has a refused word is not taken. One that the host has
// not approved is stored as it is, but is shown as its number: #12.
#pragma once

#include "players/name.h"

#include <sqlite3.h>

enum { MAX_WAITING_NAMES = 1000 };

// SQL for what stands in a name's place, or NULL if it is shown.
#define STAND_IN_FOR(name)                                                                         \
    "(SELECT '#' || number FROM names WHERE names.name = " name " AND standing <> 'approved')"

typedef enum { NAME_TAKEN_IN, NAME_REFUSED, NAME_MUST_WAIT, NAME_NOT_STORED } Screening;

// For a name that is about to be stored, in the same transaction. The error says why it may not be.
Screening name_screen(sqlite3 *database, const Name *name, Error *error);

// Gives the name as the public may see it.
bool name_as_shown(sqlite3 *database, const char *name, Name *shown, Error *error);
