// The coach's answer to a learner's turn, in a lesson or a puzzle. The learner is always White.
#pragma once

#include "rules/game.h"

typedef enum { WRONG, RIGHT_SO_FAR, SOLVED } Mark;

typedef struct {
    Mark mark;
    Turn reply;      // Black's; of length 0 if it has none to show
    Bitboard points; // worth pointing out, such as stones that could have been taken
} Marking;
