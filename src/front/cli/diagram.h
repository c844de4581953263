// Shows a board in a terminal, with every line.
#pragma once

#include "rules/game.h"

typedef struct {
    Bitboard highlighted; // stones in brackets
    Bitboard taken;       // empty points shown as x
    bool flipped;
} Marks;

Bitboard last_taken(const Game *game);

// The stones that must capture, and those that the last turn took.
Marks marks_for(const Game *game, const Moment *moment);

// The steps that are legal, with what each takes.
void print_steps(const Rules *rules, const Moment *moment);

// Colour is used only on a terminal, and never under NO_COLOR.
void diagram_print(const Rules *rules, const Position *position, Marks marks);
