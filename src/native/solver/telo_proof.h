// Telo needs no proof-number search: the master's is exact, and only has to be written down.
#pragma once

#include "solver/solver.h"

// Proves the value of a problem whose game goes on, and gives a turn that keeps it. Free the proof
// whatever this returns.
bool telo_prove(const Problem *problem, Proof *proof, SolverState *state, Turn *turn, Error *error);
