// Writes out the strategy of a proved claim. What the table has forgotten is proved again.
#pragma once

#include "solver/search.h"

// Start with the first three set, and finish with extraction_close.
typedef struct {
    Prover *prover;
    const Claim *claim;
    Proof *proof;
    uint32_t *slots; // a hash table of the choices' numbers, each plus one
    size_t slot_count;
    Position circle_start;
} Extraction;

// Adds the choices for a position, which is a least image with `room` left on its clock.
bool extract(Extraction *extraction, const Position *position, int room, Error *error);

// Leaves the strategy as a proof must have it.
void extraction_close(Extraction *extraction);

// The child that a position of the prover's was proved by, or -1 if that is no longer known.
int proving_child(const Claim *claim, const StatusTable *table, Status status,
                  const Children *children);

// A choice for one clock, or for all clocks that leave `room`.
Choice choice_of(const Rules *rules, const Position *position, const Position *after, int room);
