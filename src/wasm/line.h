// Free play and analysis keep no game in the core. Each call is given its game as three texts, and
// replays it: the rules, the first position or nothing, and the turns with spaces between.
#pragma once

#include "coach/marking.h"
#include "wasm/call.h"

// Free the game whatever this returns.
bool line_replay(const char *rules, const char *start, const char *turns, Game *game, Error *error);

// Frees a call's game, and gives its answer or else its error.
const char *conclude(Game *game, bool done, const Error *error);

// The members of an Advice: a turn as text, and as steps.
void describe_advice(Text *out, const Rules *rules, const Position *before, const Turn *turn);

void describe_marking(Text *out, const Marking *marking);

// A Line: those three, with the turns as an array.
void describe_line(Text *out, const char *key, const Game *game);
