// White starts behind under house rules, so the best turns by search alone lose now and then to the
// streak opponent. This finds sound turns that lead to a won game whichever way it breaks its ties.
#pragma once

#include "engine/master.h"

typedef void StreakLineVisitor(const Position *before, const Position *after, void *context);

// Visits White's turn in each position that the plan can meet. False if there is no plan.
bool streak_lines_find(Master *master, StreakLineVisitor *visit, void *context);
