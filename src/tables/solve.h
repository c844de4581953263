// Retrograde analysis. Each call needs the tables of fewer stones to be in the solution already,
// and is false only if memory runs out.
#pragma once

#include "tables/parallel_for.h"
#include "tables/solution.h"

// Adds a table and its twin. In `material` the side to move has no fewer stones than the other.
bool solve_pair(Solution *solution, Material material, const Workers *workers);

// What solve_pair needs beyond the solution that it is given.
uint64_t solve_pair_bytes(Material material);

// Fills in the positions with a capture due, in a table that holds the others.
bool solve_captures(Solution *solution, Material material, const Workers *workers);

// Adds whatever is missing up to `stones`, in the caller's thread.
bool solve_all(Solution *solution, int stones);
