// Checks tables by a forward pass: each value must be that of the best of its position's turns.
// As distances must fall along a win, only the true values pass. It has the rules and the index in
// common with the solver, and nothing else.
#pragma once

#include "base/error.h"
#include "endgame/parallel_for.h"
#include "endgame/solution.h"

// Works out the positions with a capture due, which are not stored, from the smaller tables.
bool audit_complete(Solution *solution, Material material, const Workers *workers, Error *error);

// For exact house endings, at every clock. The table, its twin and the smaller ones must be there.
bool audit_house(const HouseTables *house, Material material, const Workers *workers, Error *error);

// The table and its twin must be complete. The error names a position that is wrong.
bool audit_check(const Solution *solution, Material material, const Workers *workers, Error *error);
