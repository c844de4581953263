// Free play and analysis keep no game in the core. Each call is given its game as three texts, and
// replays it: the rules, the first position or nothing, and the turns with spaces between.
#pragma once

#include "rules/game.h"
#include "wasm/call.h"

// Free the game whatever this returns.
bool line_replay(const char *rules, const char *start, const char *turns, Game *game, Error *error);

// A Line: those three, with the turns as an array.
void describe_line(Text *out, const char *key, const Game *game);
