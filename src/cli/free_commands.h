// What each typed line does to a game of free play.
#pragma once

#include "cli/console.h"
#include "cli/free_game.h"
#include "engine/levels.h"

enum { MAX_UNDONE = 256 };

// What an undo took back: a step of an open chain, a whole turn, or an ending off the board.
typedef struct {
    Turn chain; // as it was before
    Turn turn;
    Result stated;
} Undone;

typedef struct {
    FreeGame game;
    Rival rival;
    Rng rng;
    Console console;
    bool flipped;
    int undone_count;
    Undone undone[MAX_UNDONE];
} Sitting;

// Sets `shows` if the board should be shown again.
bool sitting_obey(Sitting *sitting, const char *line, bool *shows, Error *error);

// Plays a whole turn, and says so.
bool sitting_play(Sitting *sitting, const Turn *turn, Error *error);
