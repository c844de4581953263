// SplitMix64. Saved runs depend on every bit of it.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Dice;

static inline uint64_t dice_next(Dice *dice) {
    uint64_t z = dice->state += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

// A number from 0 to count - 1. The count is not 0.
static inline int dice_draw(Dice *dice, int count) {
    return (int)(dice_next(dice) % (uint64_t)count);
}
