// Scores are for the side to move, in hundredths of a stone.
#pragma once

#include <stdbool.h>

enum {
    STONE = 100,
    MAX_PLY = 120,
    MAX_ESTIMATE = 9000, // no evaluation goes beyond this
    TABLE_WIN = 20000,   // less the turns until the capture that the tables say wins
    WIN = 30000,         // less the turns that it takes
    BEYOND_SCORES = WIN + 1,
};

static inline int magnitude(int score) {
    return score < 0 ? -score : score;
}

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int greatest(int a, int b) {
    return a > b ? a : b;
}

// Whether the score is a certain win or loss, and no estimate.
static inline bool is_proven(int score) {
    return magnitude(score) > MAX_ESTIMATE;
}

static inline bool ends_in_sight(int score) {
    return magnitude(score) >= WIN - 2 * MAX_PLY;
}

// The turns of both sides until an end that is in sight.
static inline int turns_to_end(int score) {
    return WIN - magnitude(score);
}

// The turns of the side to move alone: negative if it loses.
static inline int own_turns_to_end(int score) {
    return (score > 0 ? 1 : -1) * ((turns_to_end(score) + 1) / 2);
}
