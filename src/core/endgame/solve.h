// Retrograde analysis. Each call needs the tables of fewer stones to be in the solution already,
// and is false or NULL only if memory runs out.
#pragma once

#include "endgame/parallel_for.h"
#include "endgame/solution.h"

// A table and its twin, part solved. Between stages, its cells and its stage are all its state.
typedef struct Pair Pair;

// Adds both to the solution. In `material` the side to move has no fewer stones than the other.
Pair *pair_open(Solution *solution, Material material);
void pair_close(Pair *pair);

// Solves one more stage, and says whether any is left.
bool pair_advance(Pair *pair, const Workers *workers);

// Each half, 0 and 1, has as many cells as the table.
Value *pair_cells(const Pair *pair, int half);
int pair_stage(const Pair *pair);

// Goes on from a stage whose cells have been put back. False if there is no such stage.
bool pair_resume(Pair *pair, int stage, const Workers *workers);

// What a pair needs beyond the solution that it is given.
uint64_t pair_bytes(Bitboard board, Material material);

// Fills in the positions with a capture due, in a table that holds the others.
bool solve_captures(Solution *solution, Material material, const Workers *workers);

// Every stage of a pair, in one call.
bool solve_pair(Solution *solution, Material material, const Workers *workers);

// Adds whatever is missing up to `stones`.
bool solve_all(Solution *solution, int stones, const Workers *workers);
