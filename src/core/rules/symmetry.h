// The symmetries of a board with odd sides. Each keeps the lines, and so the value of a position.
#pragma once

#include "rules/board.h"

// A bit for swapping left with right, and one for top with bottom.
typedef enum { UNCHANGED, FILES_SWAPPED, RANKS_SWAPPED, HALF_TURN, SYMMETRIES } Symmetry;

static inline Bitboard swapped_bits(Bitboard points, Bitboard lower, int distance) {
    Bitboard differing = (points ^ points >> distance) & lower;
    return points ^ differing ^ differing << distance;
}

#define ON_EACH_RANK(files) BITBOARD(files, files, files, files, files)

// On the full board.
static inline Bitboard mirrored(Bitboard points, Symmetry symmetry) {
    if (symmetry & FILES_SWAPPED) {
        points = swapped_bits(points, ON_EACH_RANK(0x00F), 5);
        points = swapped_bits(points, ON_EACH_RANK(0x063), 2);
        points = swapped_bits(points, ON_EACH_RANK(0x0A5), 1);
    }
    if (symmetry & RANKS_SWAPPED) {
        points = swapped_bits(points, BITBOARD(0x1FF, 0, 0, 0, 0), 4 * RANK_STRIDE);
        points = swapped_bits(points, BITBOARD(0, 0x1FF, 0, 0, 0), 2 * RANK_STRIDE);
    }
    return points;
}

// A smaller board has its corner at a1 or next to it, so its image must be shifted back there.
static inline int mirror_shift(Bitboard board, Symmetry symmetry) {
    return __builtin_ctzll(mirrored(board, symmetry)) - __builtin_ctzll(board);
}

static inline Bitboard mirrored_on(Bitboard board, Bitboard points, Symmetry symmetry) {
    return mirrored(points, symmetry) >> mirror_shift(board, symmetry);
}
