// The fast turn generator, for searching and counting. It gives each turn as the position after
// it; turns_visit gives the steps. It allocates nothing, and any thread may call it.
#pragma once

#include "rules/rules.h"

// Every build of the generator gives the same turns in the same order.
typedef enum { PORTABLE_INSTRUCTIONS, BMI2_AND_AVX2 } Instructions;

// The fastest that this processor has.
Instructions best_instructions(void);

// Writes the position after each legal turn, up to `room` of them, and gives how many it wrote.
// Two chains that end alike are both written.
int turns_generate(Instructions instructions, const Rules *rules, const Position *position,
                   Position *after, int room);

// Counts the sequences of `depth` turns. The clock ends them; repetition does not.
uint64_t perft_using(Instructions instructions, const Rules *rules, const Position *position,
                     int depth);

static inline uint64_t perft(const Rules *rules, const Position *position, int depth) {
    return perft_using(best_instructions(), rules, position, depth);
}
