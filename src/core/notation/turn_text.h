// Points, steps and turns as text: the first point, then each landing point with A or W if it
// captures, as in g4-g5W-f4A-g3A. Reading ignores letter case, and dashes may be left out.
// In Telo, a point alone places a stone.
#pragma once

#include "base/error.h"
#include "rules/refusal.h"
#include "rules/turn.h"

typedef struct {
    char text[3];
} PointText;

typedef struct {
    char text[3 + 4 * MAX_TURN_STEPS];
} TurnText;

PointText point_text(Point point);
TurnText step_text(Step step);
TurnText turn_text(const Turn *turn);

// Reads the point in the first two characters of `text`.
bool point_read(const Rules *rules, const char *text, Point *point);

// A turn as it was written, before it is held against a position.
typedef struct {
    int length; // in steps
    Point points[MAX_TURN_STEPS + 1];
    Capture letters[MAX_TURN_STEPS]; // QUIET where none was written
} Path;

bool path_read(const Rules *rules, const char *text, Path *path, Error *error);

// Finds the one legal way to follow a path from `moment`. If there is none, or more than one,
// the error gives the reason and what would be legal.
bool path_resolve(const Rules *rules, const Moment *moment, const Path *path, Turn *turn,
                  Error *error);

// path_read, then path_resolve from the start of a turn.
bool turn_read(const Rules *rules, const Position *position, const char *text, Turn *turn,
               Error *error);
