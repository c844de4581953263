// Finds puzzles in a game, confirms them, and estimates how hard they are.
#pragma once

#include "coach/jobs.h"
#include "coach/puzzle.h"

enum { PUZZLES_A_GAME = 4 };

// By short searches, and so not yet to be trusted. Gives how many it wrote.
int prospect(Master *master, const Game *game, Puzzle found[PUZZLES_A_GAME]);

// Works the solution out again with deep searches, and rates it. False if it is no puzzle.
bool confirm(const Masters *masters, Puzzle *puzzle);
