// Draws a board for a terminal, with every line.
#pragma once

#include "rules/rules.h"

typedef struct {
    Bitboard highlighted; // stones in brackets
    Bitboard taken;       // empty points shown as x
} Marks;

// Colour is used only on a terminal, and never under NO_COLOR.
void diagram_print(const Rules *rules, const Position *position, Marks marks);
