// Every way to play a game's first few turns, or else the daily run's starts, in a shuffled order
// that is always the same.
#pragma once

#include "rules/game.h"

enum { MAX_OPENING_TURNS = 4 };

typedef struct {
    const Rules *rules;
    int turns;
    int count;
    int *order; // NULL for the daily starts
} Openings;

// False if memory runs out.
bool openings_list(Openings *openings, const Rules *rules, int turns);
Openings daily_openings(void);
void openings_free(Openings *openings);

// Starts a game with an opening. After the last they come round again.
bool opening_play(const Openings *openings, int index, Game *game);
