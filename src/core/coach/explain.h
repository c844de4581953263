// Why one turn was worse than another, read from the lines that the master found after each.
#pragma once

#include "coach/reason.h"

// The most of a line that is shown, and so the furthest that a reason may look. Lines should run
// a little further, to show that a loss lasts.
enum { SHOWN_TURNS = 16, LASTING_TURNS = 4, STUDIED_TURNS = SHOWN_TURNS + LASTING_TURNS };

// Each line begins with a turn in `before`, and is cut to what the reason needs to be seen. If the
// best turn's position can be reached by part of the chain played, or by carrying it on, that route
// replaces the one in `best`. `exact` says that the tables gave both scores.
Explanation explain(const Rules *rules, const Position *before, BestLine *played, BestLine *best,
                    bool exact);
