// All that the host is shown.
#pragma once

#include "store/denial.h"

#include <jansson.h>
#include <sqlite3.h>

// Every stored name, as rows of `subject`, `name`, `hidden` and `recency`.
#define NAMES_OF_ENTRIES                                                                           \
    "SELECT 'entry/' || id AS subject, name, hidden, grown AS recency FROM entries"
#define NAMES_OF_GAMES                                                                             \
    "SELECT 'game/' || games.id || iif(key, '/black', '/white') AS subject,"                       \
    " json_extract(value, '$.name') AS name, hidden, number AS recency"                            \
    " FROM games, json_each(iif(json_valid(state), state, '{}'), '$.seats') WHERE name <> ''"
#define NAMES_OF_CLUBS                                                                             \
    "SELECT 'club/' || clubs.id || iif(path LIKE '$.members%', '/' || trim(path, '$.members[]'), " \
    "'')"                                                                                          \
    " AS subject, atom AS name, hidden, due AS recency"                                            \
    " FROM clubs, json_tree(iif(json_valid(state), state, '{}')) WHERE key = 'name'"

// The settings, the names that wait, and the latest names of each kind that hold `find`. The
// caller releases it.
Denial host_overview(sqlite3 *database, const char *find, json_t **overview, Error *error);
