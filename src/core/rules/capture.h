// The rules of capture, as inline pieces. Both the step generator and the turn generator are made
// of these. The vela, which only narrows the steps, is in step.c.
//
// Each `bmi2` argument must be a constant. If it is true the processor must have BMI2.
#pragma once

#include "rules/rules.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

// How one stone can capture: a bit for each direction of approach, then for each of withdrawal.
typedef unsigned Ways;

enum { WAYS = 2 * DIRECTIONS };

ALWAYS_INLINE Direction way_direction(int way) {
    return (Direction)(way % DIRECTIONS);
}

ALWAYS_INLINE bool way_withdraws(int way) {
    return way >= DIRECTIONS;
}

// An approach takes the same run as a withdrawal that goes back along the step, and the reverse.
ALWAYS_INLINE int way_back(int way) {
    return WAYS - 1 - way;
}

// A set of points as a stone sees it: rotated until the stone is bit 0. Its neighbours and its rays
// are then the same bits wherever it stands.
typedef Bitboard Around;

ALWAYS_INLINE Around seen_from(Point stone, Bitboard points) {
    return points >> (stone & 63) | points << (-stone & 63);
}

ALWAYS_INLINE Bitboard on_the_board(Point stone, Around points) {
    return rotated(points, stone);
}

// BMI2's PEXT and PDEP. Their intrinsics could not be inlined through functions that are built for
// any processor.
#ifdef __x86_64__
ALWAYS_INLINE uint64_t extract_bits(uint64_t bits, uint64_t mask) {
    __asm__("pextq %2, %1, %0" : "=r"(bits) : "r"(bits), "r"(mask));
    return bits;
}

ALWAYS_INLINE uint64_t deposit_bits(uint64_t bits, uint64_t mask) {
    __asm__("pdepq %2, %1, %0" : "=r"(bits) : "r"(bits), "r"(mask));
    return bits;
}
#endif

// The eight points that lie `reach` steps away, 1 or 2.
ALWAYS_INLINE Around ring_at(int reach) {
    Around ring = 0;
#pragma GCC unroll 8
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        ring |= rotated(1, reach * direction_offset(direction));
    return ring;
}

// The points of such a ring, as a bit for each direction.
// A bit means nothing unless the first of those steps stays on the board.
ALWAYS_INLINE unsigned points_at(Around points, int reach, bool bmi2) {
#ifdef __x86_64__
    if (bmi2)
        return (unsigned)extract_bits(points, ring_at(reach));
#endif
    (void)bmi2;
    Around packed = 0;
#pragma GCC unroll 8
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        packed |=
            rotated(points, (int)direction - reach * direction_offset(direction)) & 1U << direction;
    return (unsigned)packed;
}

extern const uint8_t OPPOSITE_DIRECTIONS[256];

ALWAYS_INLINE unsigned opposite_directions(unsigned directions) {
    return OPPOSITE_DIRECTIONS[directions];
}

// `landings` are the empty points that the stone has not stood on this turn.
ALWAYS_INLINE Ways capture_ways(Point stone, Around landings, Around enemies, unsigned closed,
                                bool bmi2) {
    unsigned open = points_at(landings, 1, bmi2) & lines_at(stone) & ~closed;
    unsigned ahead = points_at(enemies, 2, bmi2);
    unsigned behind = opposite_directions(points_at(enemies, 1, bmi2));
    return (open & ahead) | (open & behind) << DIRECTIONS;
}

// The next two take a line's two directions at once. A step along it joins a lower point to the one
// `gap` bits above, and either way it takes just below the lower point or just above the upper.
ALWAYS_INLINE Bitboard lower_ends(Bitboard lower, Bitboard upper, Direction upward) {
    Bitboard lined = STRAIGHT_LINES >> upward & 1 ? lower : lower & STRONG_POINTS;
    return lined & upper >> direction_offset(upward);
}

// The stones for which capture_ways finds something at the start of a turn, all at once.
// Here and below, gcc unrolls in time to vectorise a caller only if it is allowed all 8 directions.
ALWAYS_INLINE Bitboard capturing_stones(Bitboard stones, Bitboard empty, Bitboard enemies) {
    Bitboard capturing = 0;
#pragma GCC unroll 8
    for (Direction upward = EAST; upward <= NORTH_EAST; upward++) {
        int gap = direction_offset(upward);
        Bitboard taking = enemies << gap | enemies >> 2 * gap;
        capturing |= (lower_ends(stones, empty, upward) & taking) |
                     (lower_ends(empty, stones, upward) & taking) << gap;
    }
    return capturing;
}

// The points to which they can step in doing so.
ALWAYS_INLINE Bitboard capture_landings(Bitboard stones, Bitboard empty, Bitboard enemies) {
    return capturing_stones(empty, stones, enemies);
}

// Where an enemy would be the first stone taken by some step. Some of it may be off the board.
ALWAYS_INLINE Bitboard points_in_reach(Bitboard stones, Bitboard empty) {
    Bitboard reach = 0;
#pragma GCC unroll 8
    for (Direction upward = EAST; upward <= NORTH_EAST; upward++) {
        int gap = direction_offset(upward);
        Bitboard steps = lower_ends(stones, empty, upward) | lower_ends(empty, stones, upward);
        reach |= steps >> gap | steps << 2 * gap;
    }
    return reach;
}

// The step that a way makes, and the ray of points that it could take.
typedef struct {
    // A ray runs up the word or down it, and the other is empty, so that there is no branch.
    // A ray down also holds the stone itself, which is always a gap.
    Around up;
    Around down;
    Around ray;         // the same for PEXT, with the nearest point of a ray down as its top bit
    uint32_t first_run; // in the table of unbroken runs
    int8_t offset;
} WayShape;

// No step takes more along a rank. Along other lines the fourth point is always a gap.
enum { RAY_POINTS = 7, RAY_PATTERNS = 1 << RAY_POINTS };

extern const WayShape WAY_SHAPES[WAYS];

ALWAYS_INLINE const WayShape *way_shape(uint64_t way) {
    return &WAY_SHAPES[way];
}

// For each pattern of a ray, its unbroken run from the lowest bit, and then from the highest.
extern const uint8_t UNBROKEN_RUNS[2 * RAY_PATTERNS];

// The unbroken run that a stone takes in one of its ways. The edge ends a run as a gap does.
ALWAYS_INLINE Around captured_run(const WayShape *way, Around enemies, bool bmi2) {
#ifdef __x86_64__
    if (bmi2)
        return deposit_bits(UNBROKEN_RUNS[way->first_run + extract_bits(enemies, way->ray)],
                            way->ray);
#endif
    (void)bmi2;
    Around below_first_gap = (way->up & ~enemies) - 1;
    Around from_first_gap_down = ~(Around)0 >> __builtin_clzll(way->down & ~enemies);
    return (way->up & enemies & below_first_gap) | (way->down & ~from_first_gap_down);
}

// The directions that a chain may not take after a step in `direction`.
ALWAYS_INLINE unsigned closed_after(ChainRule rule, unsigned closed, Direction direction) {
    return (rule == CLOSES_USED_DIRECTIONS ? closed : 0) | 1U << direction;
}

ALWAYS_INLINE int clock_after(ClockRule rule, int clock, bool captures) {
    return rule == COUNTS_QUIET_TURNS && captures ? 0 : clock + 1;
}

ALWAYS_INLINE bool clock_has_stopped(const Rules *rules, int clock) {
    return clock >= rules->clock_limit;
}
