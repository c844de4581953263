// What the terminal's streak game says.
#pragma once

#include "streak/run.h"

// The board, the counts, and what the player may do next.
void print_run(const Run *run, int best);

// Who played the last turn, and what it took.
void print_last_turn(const Game *game);

void print_play_help(void);
