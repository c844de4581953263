// The value of a position under traditional rules, for the side to move, in one byte.
//
// Distances are DTC, distance to conversion: the turns of both sides, up to and including the next
// that captures or ends the game. The winner keeps it short and the loser long. A result holds only
// if the clock has room for its distance, so what would need more than the whole clock is a draw.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint8_t Value;

// Win, draw or loss.
typedef enum { LOST = -1, TIED, WON } Wdl;

// 0 is a draw, 1 to 100 a win at that distance, and 101 to 201 a loss at a distance of 0 to 100.
enum { DRAW_VALUE = 0, MAX_DISTANCE = 100, FIRST_LOSS = MAX_DISTANCE + 1, VALUES = 2 * FIRST_LOSS };

static inline Value value_of(Wdl wdl, int distance) {
    if (wdl == TIED || distance > MAX_DISTANCE)
        return DRAW_VALUE;
    return (Value)(wdl == WON ? distance : FIRST_LOSS + distance);
}

static inline Wdl value_wdl(Value value) {
    return (Wdl)((value != DRAW_VALUE) - 2 * (value >= FIRST_LOSS));
}

static inline int value_distance(Value value) {
    return value >= FIRST_LOSS ? value - FIRST_LOSS : value;
}

// Higher is better for the side to move.
static inline int value_merit(Value value) {
    return value_wdl(value) * (VALUES - value_distance(value));
}

// What a turn is worth to its player, given the value of the position after it.
static inline Value value_of_turn(Value after, bool captures) {
    return value_of((Wdl)-value_wdl(after), captures ? 1 : value_distance(after) + 1);
}
