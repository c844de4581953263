#include "library/observation.h"

#include "rules/capture.h"

#include <string.h>

typedef struct {
    uint8_t *planes;
    size_t ranks;
    size_t files;
} Canvas;

ALWAYS_INLINE uint8_t *plane_start(Canvas canvas, size_t plane) {
    return canvas.planes + plane * canvas.ranks * canvas.files;
}

// Four points at a time and without branches, for speed.
ALWAYS_INLINE void mark(Canvas canvas, int plane, Bitboard points) {
#define PAIRS(third, fourth)                                                                       \
    {0, 0, third, fourth}, {1, 0, third, fourth}, {0, 1, third, fourth}, {                         \
        1, 1, third, fourth                                                                        \
    }
    static const uint8_t BITS[16][4] = {PAIRS(0, 0), PAIRS(1, 0), PAIRS(0, 1), PAIRS(1, 1)};
    uint8_t *row = plane_start(canvas, plane);
#pragma GCC unroll 5
    for (size_t rank = 0; rank < canvas.ranks; rank++, row += canvas.files)
#pragma GCC unroll 3
        for (size_t file = 0; file < canvas.files; file += 4) {
            size_t count = canvas.files - file < 4 ? canvas.files - file : 4;
            memcpy(row + file, BITS[points >> (rank * RANK_STRIDE + file) & 15], count);
        }
}

ALWAYS_INLINE void fill(Canvas canvas, int plane, bool value) {
    memset(plane_start(canvas, plane), value, canvas.ranks * canvas.files);
}

ALWAYS_INLINE void paint(Canvas canvas, const Game *game, Moment moment) {
    static const Direction CLOCKWISE[DIRECTIONS] = {NORTH, NORTH_EAST, EAST, SOUTH_EAST,
                                                    SOUTH, SOUTH_WEST, WEST, NORTH_WEST};
    const Rules *rules = game->rules;
    const Position *position = &moment.position;
    bool repeated = rules->clock == COUNTS_QUIET_TURNS && position->clock > 0 &&
                    game_times_stood(game, game->length) > 1;
    mark(canvas, OWN_PLANE, position->stones[position->side]);
    mark(canvas, ENEMY_PLANE, position->stones[other_side(position->side)]);
    mark(canvas, CHAIN_STONE_PLANE, (Bitboard)in_chain(&moment) << moment.chain.stone);
    mark(canvas, VISITED_PLANE, moment.chain.visited);
#pragma GCC unroll 8
    for (int i = 0; i < DIRECTIONS; i++)
        fill(canvas, FIRST_CLOSED_PLANE + i, moment.chain.closed >> CLOCKWISE[i] & 1);
    fill(canvas, BLACK_PLANE, position->side == BLACK);
    fill(canvas, REPEATED_PLANE, repeated);
    fill(canvas, HANDICAP_PLANE, under_handicap(rules, position));
    mark(canvas, STRONG_PLANE, STRONG_POINTS);
#pragma GCC unroll 9
    for (int bit = 0; bit < CLOCK_BITS; bit++)
        fill(canvas, FIRST_CLOCK_PLANE + bit, position->clock >> bit & 1);
}

void observation_write(const Game *game, const Moment *moment, uint8_t *planes) {
    // With its size known, the compiler unrolls every loop.
    if (game->rules->points == FULL_BOARD)
        paint((Canvas){planes, RANKS, MAX_FILES}, game, *moment);
    else
        paint((Canvas){planes, board_ranks(game->rules->points), game->rules->files}, game,
              *moment);
}
