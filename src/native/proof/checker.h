// Confirms a proof with the step generator and the tables. It shares nothing else with the solver.
//
// Each choice is checked alone: after its turn, every reply must end the game well for the prover,
// or reach the tables with a good value, or reach another choice, at every clock that it claims.
#pragma once

#include "endgame/parallel_for.h"
#include "proof/proof.h"

// `folder` holds the tables, and may be NULL. The error gives the first fault.
bool proof_check(const Proof *proof, const char *folder, const Workers *workers, Error *error);
