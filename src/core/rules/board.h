// The geometry of the board, as bitboards.
//
// A point is rank * 10 + file, so each rank ends in a spare bit that is never on the board:
//
//     40 41 42 43 44 45 46 47 48 (49)      a5 .. i5
//     ..
//      0  1  2  3  4  5  6  7  8  (9)      a1 .. i1
//
// Moving a set of points one step is then a rotation of the word, and whatever leaves the board
// lands on a spare bit or above bit 48. A smaller board is the same layout under a smaller mask.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Bitboard;
typedef uint8_t Point;

enum { MAX_FILES = 9, RANKS = 5, RANK_STRIDE = 10, MAX_LINES = 108 };

// In the order of the bits that they lead to from bit 0, going up the word and round it. The first
// half run upwards, and opposite directions mirror each other.
typedef enum {
    EAST,
    NORTH_WEST,
    NORTH,
    NORTH_EAST,
    SOUTH_WEST,
    SOUTH,
    SOUTH_EAST,
    WEST,
    DIRECTIONS
} Direction;

// A bit for each direction.
enum { STRAIGHT_LINES = 0xA5, ALL_LINES = 0xFF };

// Five ranks of bits, rank 1 first. In each, file a is the lowest bit.
#define BITBOARD(r1, r2, r3, r4, r5)                                                               \
    ((Bitboard)(r1) | (Bitboard)(r2) << 10 | (Bitboard)(r3) << 20 | (Bitboard)(r4) << 30 |         \
     (Bitboard)(r5) << 40)

#define FULL_BOARD BITBOARD(0x1FF, 0x1FF, 0x1FF, 0x1FF, 0x1FF)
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
#if defined(__x86_64__) && !defined(__POPCNT__) && !defined(__clang__)
    // Here gcc's builtin is a call. This is not, and gcc makes it one instruction where it may.
    points -= points >> 1 & 0x5555555555555555;
    points = (points & 0x3333333333333333) + (points >> 2 & 0x3333333333333333);
    return (int)(((points + (points >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
#else
    return __builtin_popcountll(points);
#endif
}

// These two take the points of a whole board.
static inline int board_files(Bitboard board) {
    return __builtin_ctzll(~board);
}

static inline int board_ranks(Bitboard board) {
    return count_points(board & BITBOARD(1, 1, 1, 1, 1));
}

// Removes the lowest point from a set that is not empty, and gives it.
static inline Point pop_point(Bitboard *points) {
    Point point = (Point)__builtin_ctzll(*points);
    *points &= *points - 1;
    return point;
}

static inline Direction opposite(Direction direction) {
    return (Direction)(DIRECTIONS - 1 - direction);
}

#define DIRECTION_OFFSETS 1, 9, 10, 11, -11, -10, -9, -1

static inline int direction_offset(Direction direction) {
    static const int OFFSETS[DIRECTIONS] = {DIRECTION_OFFSETS};
    return OFFSETS[direction];
}

static inline Bitboard rotated(Bitboard points, int offset) {
    return points << ((unsigned)offset & 63) | points >> (-(unsigned)offset & 63);
}

// Every point moved one step. Mask the result: some of it may be off the board.
static inline Bitboard shifted(Bitboard points, Direction direction) {
    return rotated(points, direction_offset(direction));
}

// The directions of a point's lines, counting those that the edge cuts off.
static inline unsigned lines_at(Point point) {
#define TEN(a, b) a, b, a, b, a, b, a, b, a, b
#define EVEN_RANK TEN(ALL_LINES, STRAIGHT_LINES)
#define ODD_RANK TEN(STRAIGHT_LINES, ALL_LINES)
    static const uint8_t LINES[] = {EVEN_RANK, ODD_RANK, EVEN_RANK, ODD_RANK, EVEN_RANK};
    return LINES[point];
}

// The points of `from` that a line in this direction joins to a point of `to`.
static inline Bitboard joined(Bitboard from, Bitboard to, Direction direction) {
    Bitboard lined = STRAIGHT_LINES >> direction & 1 ? from : from & STRONG_POINTS;
    return lined & shifted(to, opposite(direction));
}

// The points of `from` that any line joins to a point of `to`.
static inline Bitboard beside(Bitboard from, Bitboard to) {
    Bitboard sideways = to << 1 | to >> 1;
    // A diagonal joins only strong points, and is a step sideways and then one up or down.
    Bitboard rising = to | (sideways & ~STRONG_POINTS);
    return from & (sideways | rising << RANK_STRIDE | rising >> RANK_STRIDE);
}
