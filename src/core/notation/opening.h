#pragma once

#include "rules/game.h"

// The Malagasy name of a traditional game's first turn. NULL if it has none.
const char *opening_name(const Game *game);
