// Deleting a player. Their keys and name go at once, and so does the rest of most players. One who
// holds a great deal is erased a piece at each pulse, so that nobody's turn waits for it.
//
// A row of `players` stays behind with no name, for as long as a game or a result refers to it.
#pragma once

#include "store/handler.h"

Handler accounts_delete;

// For each pulse.
Handler accounts_upkeep;
