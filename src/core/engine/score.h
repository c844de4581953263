// Scores are for the side to move, in hundredths of a stone.
#pragma once

#include "base/numbers.h"
#include "rules/game.h"

#include <stdlib.h>

enum {
    STONE = 100,
    MAX_PLY = 120,
    MAX_ESTIMATE = 9000, // no evaluation goes beyond this
    COUNT_WIN = 15000,   // the tables say that it is won on the count, at the step limit
    TABLE_WIN = 20000,   // less the tables' distance
    WIN = 30000,         // less the turns that it takes
    BEYOND_SCORES = WIN + 1,
};

// For `side`, of a game that ends `ply` turns from now.
static inline int result_score(Result result, Side side, int ply) {
    return result == DRAWN ? 0 : result == win_for(side) ? WIN - ply : ply - WIN;
}

static inline int as_estimate(int score) {
    return least(greatest(score, -MAX_ESTIMATE), MAX_ESTIMATE);
}

// Whether the score is a certain win or loss, and no estimate.
static inline bool is_proven(int score) {
    return abs(score) > MAX_ESTIMATE;
}

// From the tables alone, this means that the win cannot be had sooner. A search may yet find one.
static inline bool is_on_count(int score) {
    return is_proven(score) && abs(score) <= COUNT_WIN;
}

static inline bool ends_in_sight(int score) {
    return abs(score) >= WIN - 2 * MAX_PLY;
}

// The turns of both sides until an end that is in sight.
static inline int turns_to_end(int score) {
    return WIN - abs(score);
}

// The turns of the side to move alone: negative if it loses.
static inline int own_turns_to_end(int score) {
    return (score > 0 ? 1 : -1) * ((turns_to_end(score) + 1) / 2);
}
