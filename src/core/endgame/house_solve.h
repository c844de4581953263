// Solves exact house endings, in the caller's thread. False only if memory runs out.
#pragma once

#include "endgame/house.h"

// Adds a table and its twin, given those of fewer stones. In `material` the side to move has no
// fewer stones than the other.
bool house_solve_pair(HouseTables *house, Material material);

// Adds whatever is missing up to `stones`.
bool house_solve_all(HouseTables *house, int stones);
