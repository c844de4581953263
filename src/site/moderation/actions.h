// What the host may do, from the command line or from the host's page. The manual's page on
// moderation describes each action.
#pragma once

#include "store/denial.h"

#include <sqlite3.h>

typedef struct {
    const char *action;
    const char *subject; // neither of these is NULL; each is empty if the action takes none
    const char *name;
} HostOrder;

// Call it inside a transaction, and roll that back if it is denied.
Denial host_act(sqlite3 *database, const HostOrder *order, Error *error);
