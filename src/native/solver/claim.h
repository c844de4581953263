// A claim is that one side, the prover, reaches a goal. The search knows each position by what is
// left to prove there.
#pragma once

#include "endgame/probe.h"
#include "proof/proof.h"

#include <math.h>

typedef struct CostNetwork CostNetwork;

typedef struct {
    const Rules *rules;
    Side prover;
    Goal goal;
    const EndgameTables *tables;
    const EndgameTables *exact_house;
    const CostNetwork *network;
} Claim;

// A position with this for its clock stands for every clock that leaves its proof enough room.
enum { ANY_CLOCK = -1 };

#define PROVED 0.0F
#define REFUTED INFINITY

typedef struct {
    float cost;    // PROVED, REFUTED, or a guess at the expansions that a proof still needs
    float work;    // the expansions made below it so far
    uint16_t room; // once it is proved at any clock, how much of the clock must be left
    uint16_t turn; // and the number of the prover's turn, modulo TURN_NUMBERS
    bool busy;     // another thread is there
} Status;

enum { TURN_NUMBERS = 1 << 10 };

// Whether a claim needs nothing more if the clock stops the game here.
static inline bool is_safe_at_the_limit(const Claim *claim, const Position *position) {
    int lead = stone_lead(position, claim->prover);
    return claim->rules->clock == COUNTS_STEPS ? lead >= (claim->goal == TO_WIN)
                                               : claim->goal == TO_HOLD;
}
