// A proof is a strategy for one side, or one for each. docs/solving.md says why that is enough.
// Start from {0}, and finish with proof_free.
#pragma once

#include "endgame/value.h"
#include "proof/problem.h"

// To hold is to draw or win.
typedef enum { NO_GOAL, TO_HOLD, TO_WIN, GOALS } Goal;

// What the prover plays in one position, at any clock from `earliest` to `latest`. Of a position's
// mirror images, this is the one with the least white stones, and then the least black.
typedef struct {
    Bitboard stones[2];
    uint32_t turn; // counted from 0, in the order of turns_visit_in_order, at the earliest clock
    uint16_t earliest;
    uint16_t latest;
} Choice;

typedef struct {
    Goal goal;
    Choice *choices;
    size_t count;
    size_t room;
} Strategy;

typedef struct {
    Problem problem;
    int endgame_stones;     // where the strategies may stop; under house rules, in the lead tables
    int exact_house_stones; // and in the exact ones
    Strategy strategies[2]; // by side
} Proof;

// False if memory runs out.
bool strategy_add(Strategy *strategy, Choice choice);

// Puts the choices in order, and drops each whose clocks another of its position covers.
void strategy_sort(Strategy *strategy);

void proof_free(Proof *proof);

static inline size_t proof_choices(const Proof *proof) {
    return proof->strategies[WHITE].count + proof->strategies[BLACK].count;
}

// What the goals say for the side to move: win, draw, loss, no-loss or no-win. NULL if nothing.
const char *goals_name(Goal mover, Goal other);
const char *proof_value(const Proof *proof);

// Whether a part proves, for its side to move, as much as the whole needs.
bool proof_meets_claim(const Proof *whole, const Proof *part);

// Adds a part's choices to a proof of the same game, but for any that prove too little.
bool proof_join(Proof *whole, const Proof *part, Error *error);
