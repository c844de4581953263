// The study keeps no game in the core. Each call is given a line, and replays it. That is three
// texts in a row: the rules, the first position or nothing, and the turns with spaces between.
#pragma once

#include "coach/marking.h"
#include "wasm/call.h"

// Free the game whatever this returns.
bool line_replay(const char *line, Game *game, Error *error);

// Frees a call's game, and gives its answer or else its error.
const char *conclude(Game *game, bool done, const Error *error);

// The members of an Advice: a turn as text, and as steps.
void describe_advice(Text *out, const Rules *rules, const Position *before, const Turn *turn);

// A Fault: the explanation, and the two lines that bear it out.
void describe_fault(Text *out, const Explanation *why, const BestLine *played,
                    const BestLine *best);

// `correction` may be NULL.
void describe_marking(Text *out, const Marking *marking, const Correction *correction);
