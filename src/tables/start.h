// The solver's first stage, which needs only the smaller tables.
#pragma once

#include "tables/solution.h"

// An open cell holds OPEN plus its steps not yet known to lose. The byte has no room for the two
// highest counts, which only seven stones against one can have; those never lose.
enum { OPEN = VALUES - 1, MAX_OPEN_STEPS = UINT8_MAX - OPEN };

// Settles the cells of a row in which `mover` must capture. If it `opens`, it also opens the
// others. White is the side that is to move in the headings' own table.
void start_row(const Solution *solution, const Headings *headings, Side mover, uint32_t row,
               bool opens, Value *cells);
