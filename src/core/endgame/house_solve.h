// Solves exact house endings, in the caller's thread. False only if memory runs out.
#pragma once

#include "endgame/house.h"

// A table and its twin, part solved.
typedef struct Induction Induction;

// Adds both, given those of fewer stones. In `material` the side to move has no fewer stones than
// the other. NULL if memory runs out.
Induction *induction_open(HouseTables *house, Material material);

// Solves one more stage, and says whether any is left.
bool induction_advance(Induction *induction);

// Says whether the two tables are solved, and drops them if not.
bool induction_close(Induction *induction);

// Every stage of an induction, in one call.
bool house_solve_pair(HouseTables *house, Material material);

// Adds whatever is missing up to `stones`.
bool house_solve_all(HouseTables *house, int stones);
