// What is shown of online games. A class's game has its pupils' names, so check
// game_require_sight first.
#pragma once

#include "online/referee.h"

// Denies a game of a class's club, unless the call has a key of that class.
Denial game_require_sight(const Call *call, const Id *id, Error *error);

// What a list shows of a game. NULL if it is missing or hidden.
json_t *summary_of(const Call *call, const Id *id);

// Each appends summaries, and passes over a game that is missing or hidden.
void append_summary(const Call *call, const Id *id, json_t *summaries);
void append_listed_summaries(const Call *call, Stage stage, int most, json_t *summaries);

// The whole state of a game that is as it was last stored, but for the time charged since.
json_t *online_state(const Call *call, const OnlineGame *game);
