// A club as JSON: what anyone may see of it, and what is stored.
#pragma once

#include "online/club.h"

json_t *club_state(const Club *club);
json_t *club_stored(const Club *club);

// The club must be all zero.
bool club_restore(json_t *stored, Club *club, Error *error);
