// White starts behind under house rules, so the best turns by search alone lose now and then to the
// streak opponent. This finds sound turns that lead to a won game whichever way it breaks its ties.
#pragma once

#include "engine/master.h"

typedef void SnareVisitor(const Position *before, const Position *after, void *context);

// Visits White's turn in each position that the plan can meet. False if there is no plan.
bool snares_find(Master *master, SnareVisitor *visit, void *context);
