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

bool action_applies(const OnlineGame *game, int action, const Actor *actor);

// An offer of a draw or a take-back, or an answer to one, is refused unless it was sent at the
// present turn. When a rematch is agreed, `next` gets its id.
Denial action_take(OnlineGame *game, const char *name, const Actor *actor, SentAt sent,
                   Error *error);
