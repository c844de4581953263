// SplitMix64. Saved runs depend on every bit of it.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    uint64_t z = rng->state += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

// A number from 0 to count - 1. The count is not 0.
static inline int rng_draw(Rng *rng, int count) {
    return (int)(rng_next(rng) % (uint64_t)count);
}
