// What the rest of the site needs to know of classes: who is in one, and what it calls them.
#pragma once

#include "players/keys.h"
#include "players/players.h"

// SQL for a player's name as a class sees it, which is the public one if `class` is NULL.
#define NAME_IN_CLASS(id, class)                                                                   \
    "coalesce((SELECT name FROM pupil_names WHERE player = " id                                    \
    " AND class = " class "), " PUBLIC_NAME(id) ")"

// Guards all that holds pupils' names: the call needs the key of the class's teacher, or of one of
// its pupils. An empty `class` guards nothing.
Denial class_require_key(const Call *call, const Id *class, Error *error);

// The player of the class's pupil who has this id.
Denial pupil_find(Store *store, const Id *class, const char *id, int64_t *player, Error *error);

// The same, for the pupil that the body's "pupil" names.
Denial pupil_field(const Call *call, const Id *class, int64_t *player, Error *error);
