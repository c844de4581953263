// Telo is small enough to search to the end, so it needs no evaluation and no tables.
#pragma once

#include "base/rng.h"
#include "engine/master.h"

// In turns. No result takes longer, unless it must go round a third repetition.
enum { TELO_LONGEST = 10, TELO_HORIZON = TELO_LONGEST + 4 };

// Both take an unfinished game.
void telo_analyse(const Game *game, int lines, Analysis *analysis);

// Any of the turns that look best within so many turns, its own included.
Turn telo_turn(const Game *game, int horizon, Rng *rng);
