// A position from self-play, with what came of it. A samples file is an array of these, and is
// only ever read on the machine that wrote it.
#pragma once

#include "rules/rules.h"

typedef struct {
    Bitboard own; // of the side to move, which has no capture
    Bitboard enemies;
    int16_t clock;
    int16_t score;       // of a short search
    int16_t half_points; // that the side to move went on to win: 0, 1 or 2
} Sample;
