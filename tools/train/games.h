// The games that a network learns from.
#pragma once

#include "base/rng.h"
#include "engine/master.h"
#include "train/sample.h"

enum { MAX_GAME_SAMPLES = 512 };

typedef struct {
    const Rules *rules;
    Master *master;
    const EndgameTables *tables;
    uint64_t nodes; // for a turn
    Rng rng;
    int count;
    Sample samples[MAX_GAME_SAMPLES];
} SelfPlay;

// Plays from an unbalanced opening until the game is decided or reaches the tables, and labels its
// positions by TD(λ).
void sample_game(SelfPlay *play);

// Plays a scattered traditional ending up to its first capture. The tables label its positions.
void sample_ending(SelfPlay *play);
