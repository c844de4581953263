// The arguments of `position` and `go`. On failure the result is unchanged.
#pragma once

#include "base/words.h"
#include "engine/master.h"

// Replaces `game` with one under the same rules.
bool position_request(Words *words, Game *game, Error *error);

typedef struct {
    Limits limits;
    bool infinite; // the answer waits for `stop`
} GoRequest;

// The first player, p1, is White.
bool go_request(Words *words, Side side, int overhead_ms, GoRequest *request, Error *error);

// Takes time that has already gone off the limit, if there is one.
void go_request_spend(GoRequest *request, double spent_ms);
