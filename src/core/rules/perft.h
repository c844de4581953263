#pragma once

#include "rules/instructions.h"
#include "rules/rules.h"

// Counts the sequences of `depth` turns. The clock ends them; repetition does not.
uint64_t perft_using(Instructions instructions, const Rules *rules, const Position *position,
                     int depth);

// The same, as fast as this processor allows, and for Telo too.
uint64_t perft(const Rules *rules, const Position *position, int depth);
