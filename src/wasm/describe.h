// The core's values as JSON, in the shapes that web/src/core/types.ts declares.
#pragma once

#include "rules/game.h"
#include "wasm/call.h"

// In the order of their distance from `origin`, which is the order in which a run leaves.
void describe_points(Text *out, const char *key, Bitboard points, Point origin);

// A Snapshot: the stones and the clock.
void describe_position(Text *out, const char *key, const Position *position);

// An array of Steps, played one after another, each with what it takes and leaves.
void describe_turn(Text *out, const char *key, const Rules *rules, const Position *before,
                   const Turn *turn);

// An array of the Steps that are legal.
void describe_legal_steps(Text *out, const char *key, const Rules *rules, const Moment *moment);

void describe_outcome(Text *out, const char *key, Outcome outcome);
