// The streak opponent's minimax over steps, under house rules. Its weaknesses are part of the
// game: it never ends a chain early, for either side, and sees nothing past its horizon.
#pragma once

#include "rules/step.h"
#include "streak/stopwatch.h"

enum { STEP_TIME_MS = 1500 };

// The exact value of a legal step for the side that plays it, `depth` steps deep, itself included.
int lookahead_value(const Moment *moment, Step step, int depth);

// Puts the steps of the best value in `best`, in the order of `steps`. With a stopwatch, gives up
// and returns false once it shows STEP_TIME_MS; `best` is then unchanged.
bool lookahead_best(const Moment *moment, const StepList *steps, int depth, Stopwatch *watch,
                    StepList *best);
