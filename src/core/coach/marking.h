// The coach's answer to a learner's turn, in a lesson, a puzzle or a second try.
#pragma once

#include "coach/explain.h"

typedef enum { WRONG, RIGHT_SO_FAR, SOLVED } Mark;

typedef struct {
    Mark mark;
    Turn reply;      // of length 0 if there is none to show
    Bitboard points; // worth pointing out, such as stones that could have been taken
} Marking;

// How a wrong try differs from the answer.
typedef struct {
    bool good; // it is not the answer, but deserves credit
    // One begins with the try, and one with the answer.
    BestLine played;
    BestLine best;
    Explanation explanation;
} Correction;
