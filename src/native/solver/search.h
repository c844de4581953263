// One thread's proof search: depth-first proof-number search, with guessed costs for numbers.
//
// The prover needs one turn, so a position of its own costs as much as its cheapest. It must meet
// all of the other side's, so their costs add up. A position is proved only from leaves and from
// positions proved before it. One that comes round again on the path is never counted as proved.
#pragma once

#include "solver/children.h"
#include "solver/status_table.h"

#include <stdatomic.h>

enum { MAX_PROOF_PLY = 400, HARD_POSITIONS = 4096, HARD_ONE_IN = 8 };

// A sample of where the search has lately had to work, for the network to learn from.
typedef struct {
    Position positions[HARD_POSITIONS];
    uint64_t met;
} HardPositions;

typedef struct {
    uint64_t expansions;
    uint64_t nodes; // positions that turns led to
} Effort;

typedef struct {
    Position position;
    float threshold;
    Children children;
} Frame;

// Start with only its table set, and finish with prover_free.
typedef struct {
    StatusTable *table;
    const atomic_bool *stop; // may be NULL
    HardPositions *hard;     // may be NULL
    const Claim *claim;
    Effort effort;
    bool out_of_memory;
    Frame path[MAX_PROOF_PLY];
} Prover;

void prover_free(Prover *prover);

// Works on a position for about `budget` expansions. It is a least image, and the game goes on.
Status prover_search(Prover *prover, const Claim *claim, const Position *position, float budget);

// Lists a position's children, each with the status that is known or guessed for it. It stops
// early at one that decides the position. `table` may be NULL. False if memory runs out.
bool children_rate(const Claim *claim, StatusTable *table, const Position *position,
                   Children *children);

// The status that follows from those of the children.
Status status_from_children(const Claim *claim, const Position *position, const Children *children);
