// An online game as JSON: what anyone may see of it, and what is stored.
#pragma once

#include "online/referee.h"

// What a list shows. It is stored too, so that a list replays no game.
json_t *game_summary(const LiveGame *game);

// The whole state, with its clocks as they were last charged.
json_t *game_state(const LiveGame *game, const Presence *presence, int64_t now_ms);

json_t *connected_json(const Presence *presence);

json_t *game_stored(const LiveGame *game);

// Free the game whatever this returns.
bool game_restore(json_t *stored, LiveGame *game, Error *error);
