// The master's play where the tablebase knows the answer.
#pragma once

#include "engine/master.h"

// False, with the analysis unchanged, if they do not. `tables` may be NULL.
bool endgame_analyse(const Tables *tables, const Game *game, int lines, Analysis *analysis);
