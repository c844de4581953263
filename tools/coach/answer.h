// What makes a position a puzzle: one result that is clearly better than every other.
#pragma once

#include "engine/master.h"

enum { CONFIRMING_NODES = 150000 };

typedef struct {
    BestLine line;
    bool forced;
    int chances;
    int margin; // over the next best turn
} Answer;

// The position must have a legal turn.
Answer find_answer(Master *master, const Rules *rules, const Position *position, uint64_t nodes);

// It must also win or save the game: the least bad way to lose is no puzzle. And the next best
// must leave the game in doubt, or a deeper search may find that it wins too.
bool is_clear(const Answer *answer);
