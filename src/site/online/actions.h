// All that a player of an online game may do, but play a turn.
#pragma once

#include "online/referee.h"

// Who acts, and when.
typedef struct {
    Side side;
    const Presence *presence;
    int64_t now_ms;
} Actor;

// NULL past the last.
const char *action_name(int action);

bool action_applies(const LiveGame *game, int action, const Actor *actor);

// When a rematch is agreed, `next` gets its id.
Denial action_take(LiveGame *game, const char *name, const Actor *actor, Error *error);
