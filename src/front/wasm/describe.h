// The core's values as JSON, in the shapes that web/src/wasm declares.
#pragma once

#include "rules/game.h"
#include "wasm/call.h"

void describe_side(Text *out, const char *key, Side side);

// Those of a Step, for an object that is open. Gives the moment after it.
Moment describe_step_members(Text *out, const Rules *rules, const Moment *moment, Step step);

// In the order of their distance from `origin`, which is the order in which a run leaves.
void describe_points(Text *out, const char *key, Bitboard points, Point origin);

// A Snapshot: the stones and the clock.
void describe_position(Text *out, const char *key, const Position *position);

// An array of Steps, played one after another, each with what it takes and leaves.
void describe_turn(Text *out, const char *key, const Rules *rules, const Position *before,
                   const Turn *turn);

void describe_outcome(Text *out, const char *key, Outcome outcome);

// A Line: the rules, the first position or nothing, and the turns.
void describe_line(Text *out, const char *key, const Game *game);

// The member "link": the part of an address that holds the game.
void describe_link(Text *out, const Game *game, Result stated);
