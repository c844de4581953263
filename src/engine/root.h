// Iterative deepening: one thread's search of the game's present position.
#pragma once

#include "engine/searcher.h"

// Searches until a limit is reached. Only the main thread reports, and writes the analysis.
void iterative_deepening(Searcher *searcher, const Game *game, const MasterHost *host,
                         Analysis *analysis);
