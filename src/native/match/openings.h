// Where a match's games begin, in a shuffled order that is always the same.
#pragma once

#include "base/error.h"
#include "rules/game.h"

enum { MAX_OPENING_TURNS = 4 };

// A suite's file has this many openings to measure by, and then as many to tune by.
enum { SUITE_OPENINGS = 1000 };

typedef enum { EVERY_LINE, DAILY_OPENINGS, SHARP_OPENINGS, TUNING_OPENINGS } OpeningSource;

typedef struct {
    const Rules *rules;
    OpeningSource source;
    int count;
    int turns;  // of every line
    int *order; // of every line
} Openings;

// Every way to play a game's first few turns. False if memory runs out.
bool openings_list(Openings *openings, const Rules *rules, int turns);

// The name is `sharp`, `tuning`, `daily`, or a number of turns.
bool openings_named(Openings *openings, const Rules *rules, const char *name, Error *error);
void openings_free(Openings *openings);

// Starts a game with an opening. After the last they come round again.
bool opening_play(const Openings *openings, int index, Game *game);
