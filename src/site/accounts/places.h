// The games and clubs in which a player's name stands.
#pragma once

#include "players/name.h"
#include "store/handler.h"

// Denies a name that another member has, in a club of the player's that is still on.
Denial places_require_free_name(Store *store, int64_t player, const Name *name, Error *error);

// Tells whoever is watching them that the name has changed.
Denial places_announce(Store *store, int64_t player, Reply *reply, Error *error);

// Ends a few of the player's unfinished games and challenges, and leaves a few clubs. `count` gets
// how many, so 0 when none was left.
Denial places_leave_some(const Call *call, int64_t player, int *count, Reply *reply, Error *error);
