// The module's one master, and the tables that it has solved so far.
#pragma once

#include "endgame/table_set.h"
#include "engine/levels.h"
#include "wasm/call.h"

// Ready once thinker_prepare or thinker_replay has succeeded.
extern Rival thinker;

// Makes the master if there is none, and picks the tables of these rules.
bool thinker_prepare(const Rules *rules, Error *error);

// Replays a line, as line_replay does, and readies the master. Pass the game to `conclude`.
bool thinker_replay(const char *line, Game *game, Error *error);

// The house tables for house rules, and the traditional ones for any other.
TableSet *thinker_table_set(const Rules *rules);

// Solves as many tables as the master needs to be exact from this game's start on.
bool thinker_become_exact(const Game *game, Error *error);
