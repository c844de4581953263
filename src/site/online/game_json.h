// What anyone may see of online games.
#pragma once

#include "online/referee.h"

// Each appends what a list shows of a game, and passes over one that is missing or hidden.
void append_summary(const Call *call, const Id *id, json_t *summaries);
void append_listed_summaries(const Call *call, Stage stage, int most, json_t *summaries);

// The whole state of a game that is as it was last stored, but for the time charged since.
json_t *online_state(const Call *call, const OnlineGame *game);
