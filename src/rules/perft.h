#pragma once

#include "rules/instructions.h"
#include "rules/rules.h"

// Counts the sequences of `depth` turns. The clock ends them; repetition does not.
uint64_t perft_using(Instructions instructions, const Rules *rules, const Position *position,
                     int depth);

static inline uint64_t perft(const Rules *rules, const Position *position, int depth) {
    return perft_using(best_instructions(), rules, position, depth);
}
