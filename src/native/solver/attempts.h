// What a Solver holds, for the files that make it up.
#pragma once

#include "endgame_files/resident.h"
#include "solver/cost_network.h"
#include "solver/learning.h"
#include "solver/solver.h"

typedef struct {
    Status status;   // of the root
    double weighted; // its expansions, counted many times over while it was not a favourite
    double searched;
} Attempt;

// All that a checkpoint keeps, but for the status table and the networks. Arrays of GOALS skip
// NO_GOAL.
typedef struct {
    Attempt attempts[2][GOALS];
    double owed[GOALS]; // expansions of learning
    double experience[GOALS];
    double experience_in_table[GOALS]; // when its open entries were last forgotten
    Effort effort;
    double spent_ms;
    int32_t endgame_stones;
    int32_t root_clock; // the true one, or ANY_CLOCK
} SolverTotals;

struct Solver {
    CostNetwork networks[GOALS - TO_HOLD];
    SolverOrder order;
    Workers workers;
    SolverTotals totals;
    Resident *resident;
    StatusTable table;
    Learner *learner;
    HardPositions hard[2][GOALS]; // by prover
    Prover *provers;              // one for each thread
};

Claim claim_of(const Solver *solver, Side prover, Goal goal);

// As the search has it.
Position root_of(const Solver *solver);

// Moves the threads' efforts into the totals. False if one of them ran out of memory.
bool count_effort(Solver *solver);
