// What the terminal's free play says.
#pragma once

#include "cli/free_game.h"

// The board, the counts and clocks, and what may be done next.
void print_free_game(const FreeGame *game, bool flipped);

void print_free_turn(const Game *played);
void print_free_help(void);
