// Where games and clubs meet the host's say over names: see hall/screening.h.
#pragma once

#include "online/store.h"

// For a name that is about to be stored.
Denial screen_name(LiveStore *store, const Name *name, Error *error);

// seat_read, for a name that the host allows.
Denial screened_seat_read(LiveStore *store, const json_t *body, Seat *seat, Token *token,
                          Error *error);

// Each puts stand-ins for the names that are not approved. What they change must not be stored.
Denial mask_json(LiveStore *store, json_t *json, Error *error);
Denial mask_club(LiveStore *store, Club *club, Error *error);
