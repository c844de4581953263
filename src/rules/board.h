// The geometry of the board, as bitboards.
//
// A point is rank * 10 + file, so each rank ends in a spare bit that is never on the board:
//
//     40 41 42 43 44 45 46 47 48 (49)      a5 .. i5
//     ..
//      0  1  2  3  4  5  6  7  8  (9)      a1 .. i1
//
// Moving a set of points one step is then a rotation of the word, and whatever leaves the board
// lands on a spare bit or above bit 48. A narrower board is the same layout under a smaller mask.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Bitboard;
typedef uint8_t Point;

enum { MAX_FILES = 9, RANKS = 5, RANK_STRIDE = 10, MAX_LINES = 108 };

// Opposite directions are four apart, and the diagonals are the odd ones.
typedef enum {
    NORTH,
    NORTH_EAST,
    EAST,
    SOUTH_EAST,
    SOUTH,
    SOUTH_WEST,
    WEST,
    NORTH_WEST,
    DIRECTIONS
} Direction;

// Five ranks of bits, rank 1 first. In each, file a is the lowest bit.
#define BITBOARD(r1, r2, r3, r4, r5)                                                               \
    ((Bitboard)(r1) | (Bitboard)(r2) << 10 | (Bitboard)(r3) << 20 | (Bitboard)(r4) << 30 |         \
     (Bitboard)(r5) << 40)

#define STRONG_POINTS BITBOARD(0x155, 0x0AA, 0x155, 0x0AA, 0x155)

static inline Point point_at(int file, int rank) {
    return (Point)(rank * RANK_STRIDE + file);
}

static inline int point_file(Point point) {
    return point % RANK_STRIDE;
}

static inline int point_rank(Point point) {
    return point / RANK_STRIDE;
}

static inline Bitboard point_bit(Point point) {
    return (Bitboard)1 << point;
}

static inline bool has_point(Bitboard points, Point point) {
    return points >> point & 1;
}

static inline int count_points(Bitboard points) {
    return __builtin_popcountll(points);
}

// Removes the lowest point from a set that is not empty, and gives it.
static inline Point pop_point(Bitboard *points) {
    Point point = (Point)__builtin_ctzll(*points);
    *points &= *points - 1;
    return point;
}

static inline Direction opposite(Direction direction) {
    return (Direction)(direction ^ 4);
}

static inline int direction_offset(Direction direction) {
    static const int OFFSETS[DIRECTIONS] = {10, 11, 1, -9, -10, -11, -1, 9};
    return OFFSETS[direction];
}

// Every point moved one step. Mask the result: some of it may be off the board.
static inline Bitboard shifted(Bitboard points, Direction direction) {
    unsigned amount = (unsigned)direction_offset(direction) & 63;
    return points << amount | points >> (-amount & 63);
}

// The points of `from` that a line in this direction joins to a point of `to`.
static inline Bitboard joined(Bitboard from, Bitboard to, Direction direction) {
    Bitboard lined = direction & 1 ? from & STRONG_POINTS : from;
    return lined & shifted(to, opposite(direction));
}

// The unbroken run of `stones` that starts next to `point`.
static inline Bitboard run_beyond(Point point, Direction direction, Bitboard stones) {
    Bitboard run = 0;
    for (Bitboard next = point_bit(point); (next = shifted(next, direction) & stones);)
        run |= next;
    return run;
}
