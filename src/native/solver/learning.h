// Teaches a cost network from the claim itself, with no search. It plays lines such as a proof
// would hold, and trains each position towards the cost that follows from its children.
#pragma once

#include "endgame/parallel_for.h"
#include "solver/search.h"

typedef struct Learner Learner;

// NULL if memory runs out.
Learner *learner_create(const Workers *workers, uint64_t seed);
void learner_free(Learner *learner);

typedef struct {
    const Claim *claim;
    CostNetwork *network; // the claim's own
    double experience;    // the expansions that it has learned from so far
    Position root;
    const HardPositions *hard;
    float budget; // of expansions, for each thread
} Training;

// Adds to `effort`. False if memory runs out.
bool learner_teach(Learner *learner, const Training *training, Effort *effort);
