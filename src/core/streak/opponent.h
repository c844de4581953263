// The streak opponent. Its turn is a function of position, streak, seed and cuts alone, so any run
// can be replayed and checked. Changing what it plays would void every saved run.
#pragma once

#include "rules/turn.h"
#include "streak/stopwatch.h"

enum { MAX_STREAK = 1000000, FULL_DEPTH = 5 };

// The steps of a game that ran out of time and were chosen one level short of FULL_DEPTH,
// by the clock just before each.
typedef struct {
    bool at[HOUSE_STEP_LIMIT];
} Cuts;

typedef struct {
    uint64_t seed;
    int streak;
} Opponent;

// In steps.
int opponent_depth(int streak);

// From 0 to 1: how often a whole turn is played at random.
double opponent_careless_chance(int streak);

bool opponent_is_careless(Opponent opponent, const Position *position);

// The opponent's turn for the side to move in an unfinished house game. A step already named in
// `cuts` is cut. With a clock, so is one that runs out of time, and it is added to `cuts`.
Turn opponent_turn(Opponent opponent, const Position *position, const Clock *clock, Cuts *cuts);
