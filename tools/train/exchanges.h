// The positions that the exchange network learns from.
#pragma once

#include "base/rng.h"
#include "engine/master.h"

typedef struct {
    Bitboard own; // of the side to move
    Bitboard enemies;
    float gain; // in stones, from their present count to a search's score
} ExchangeSample;

// Plays openings with many slips, and searches their positions and some near them to `depth`.
void sample_exchanges(Master *master, const Rules *rules, int depth, Rng *rng,
                      ExchangeSample *exchanges, size_t count);
