// Finds a strategy's choice for a position, in any of its mirror images. The checker and the
// strategist share it, so what is played is what was checked. Any thread may read it.
#pragma once

#include "proof/proof.h"

typedef struct {
    const Rules *rules;
    const Strategy *strategy;
    uint32_t *slots; // a hash table of the choices' numbers, each plus one
    size_t slot_count;
} ChoiceIndex;

// The rules and the strategy must outlast it. False if memory runs out.
bool choice_index_open(ChoiceIndex *index, const Rules *rules, const Strategy *strategy);
void choice_index_close(ChoiceIndex *index);

// Of the position's choices that begin by the clock `earliest` and last until `latest`, the one
// that lasts longest. NULL if there is none. It ignores the position's own side and clock.
const Choice *choice_find(const ChoiceIndex *index, const Position *position, int earliest,
                          int latest);

// Where a checked choice of this position leads, in the position's own image and at its own clock.
Position choice_play(const ChoiceIndex *index, const Choice *choice, const Position *position);
