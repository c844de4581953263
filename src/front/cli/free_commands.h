// What each typed line does to a game of free play.
#pragma once

#include "cli/console.h"
#include "cli/free_game.h"
#include "engine/levels.h"

typedef struct {
    FreeGame game;
    Rival rival;
    Rng rng;
    Console console;
    bool flipped;

} Sitting;

// Sets `shows` if the board should be shown again.
bool sitting_obey(Sitting *sitting, const char *line, bool *shows, Error *error);

// Gives the session an event that may end a turn, and says so if it does.
bool sitting_play(Sitting *sitting, Event event);
