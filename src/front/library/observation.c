// Storing bytes is most of the cost, so they go a block at a time. A block may spill over the end
// of its row or plane. So the planes are written in order, and each covers what the last one spilt.
#include "library/observation.h"

#include "rules/capture.h"

#include <string.h>

void observer_start(Observer *observer) {
    for (int row = 0; row < 1 << MAX_FILES; row++)
        for (int file = 0; file < BLOCK_BYTES; file++)
            observer->rows[row][file] = row >> file & 1;
    for (int value = 0; value <= 1; value++)
        memset(observer->fills[value], value, BLOCK_BYTES);
}

typedef struct {
    const Observer *observer;
    uint8_t *planes;
    size_t ranks;
    size_t files;
} Canvas;

ALWAYS_INLINE uint8_t *plane_start(Canvas canvas, size_t plane) {
    return canvas.planes + plane * canvas.ranks * canvas.files;
}

ALWAYS_INLINE void mark(Canvas canvas, int plane, Bitboard points) {
#pragma GCC unroll 5
    for (size_t rank = 0; rank < canvas.ranks; rank++, points >>= RANK_STRIDE)
        memcpy(plane_start(canvas, plane) + rank * canvas.files,
               canvas.observer->rows[points % (1 << MAX_FILES)], BLOCK_BYTES);
}

ALWAYS_INLINE void fill(Canvas canvas, int plane, bool value) {
    size_t area = canvas.ranks * canvas.files;
    if (plane == OBSERVATION_PLANES - 1) {
        memset(plane_start(canvas, plane), value, area); // this one must not spill
        return;
    }
    uint8_t block[BLOCK_BYTES];
    memcpy(block, canvas.observer->fills[value], BLOCK_BYTES);
    for (size_t done = 0; done < area; done += BLOCK_BYTES)
        memcpy(plane_start(canvas, plane) + done, block, BLOCK_BYTES);
}

ALWAYS_INLINE void paint(Canvas canvas, const Game *game, const Moment *moment) {
    static const Direction CLOCKWISE[DIRECTIONS] = {NORTH, NORTH_EAST, EAST, SOUTH_EAST,
                                                    SOUTH, SOUTH_WEST, WEST, NORTH_WEST};
    const Rules *rules = game->rules;
    const Position *position = &moment->position;
    bool repeated = rules->clock == COUNTS_QUIET_TURNS && position->clock > 0 &&
                    game_times_stood(game, game->length) > 1;
    mark(canvas, OWN_PLANE, position->stones[position->side]);
    mark(canvas, ENEMY_PLANE, position->stones[other_side(position->side)]);
    mark(canvas, CHAIN_STONE_PLANE, (Bitboard)in_chain(moment) << moment->chain.stone);
    mark(canvas, VISITED_PLANE, moment->chain.visited);
#pragma GCC unroll 8
    for (int i = 0; i < DIRECTIONS; i++)
        fill(canvas, FIRST_CLOSED_PLANE + i, moment->chain.closed >> CLOCKWISE[i] & 1);
    fill(canvas, BLACK_PLANE, position->side == BLACK);
    fill(canvas, REPEATED_PLANE, repeated);
    fill(canvas, HANDICAP_PLANE, under_handicap(rules, position));
    mark(canvas, STRONG_PLANE, STRONG_POINTS);
#pragma GCC unroll 9
    for (int bit = 0; bit < CLOCK_BITS; bit++)
        fill(canvas, FIRST_CLOCK_PLANE + bit, position->clock >> bit & 1);
}

void observation_write(const Observer *observer, const Game *game, const Moment *moment,
                       uint8_t *planes) {
    const Rules *rules = game->rules;
    // With its size known, the compiler unrolls every loop.
    if (rules->points == FULL_BOARD)
        paint((Canvas){observer, planes, RANKS, MAX_FILES}, game, moment);
    else
        paint((Canvas){observer, planes, board_ranks(rules->points), rules->files}, game, moment);
}
