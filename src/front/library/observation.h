// A moment of a game as planes of noughts and ones, for the side to move. Trained networks
// depend on the layout, which docs/python.md gives, so it must never change.
#pragma once

#include "rules/game.h"

enum { CLOCK_BITS = 9 };
_Static_assert(HOUSE_STEP_LIMIT < 1 << CLOCK_BITS, "the longest clock must fit");

enum {
    OWN_PLANE,
    ENEMY_PLANE,
    CHAIN_STONE_PLANE,
    VISITED_PLANE,
    FIRST_CLOSED_PLANE,
    BLACK_PLANE = FIRST_CLOSED_PLANE + DIRECTIONS,
    REPEATED_PLANE,
    HANDICAP_PLANE,
    STRONG_PLANE,
    FIRST_CLOCK_PLANE,
    OBSERVATION_PLANES = FIRST_CLOCK_PLANE + CLOCK_BITS
};

enum { BLOCK_BYTES = 16 };

// Blocks of bytes, ready to be copied into planes.
typedef struct {
    _Alignas(max_align_t) uint8_t rows[1 << MAX_FILES][BLOCK_BYTES]; // by the points of a rank
    uint8_t fills[2][BLOCK_BYTES];                                   // all 0, and all 1
} Observer;

void observer_start(Observer *observer);

// `moment` is the game's position, or else where its open chain has got to.
void observation_write(const Observer *observer, const Game *game, const Moment *moment,
                       uint8_t *planes);
