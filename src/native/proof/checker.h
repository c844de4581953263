// Confirms a proof with the step generator and the tables. It shares nothing else with the solver.
//
// Each choice is checked alone: after its turn, every reply must end the game well for the prover,
// or reach the tables with a good value, or reach another choice, at every clock that it claims.
#pragma once

#include "endgame_files/resident.h"
#include "proof/proof.h"

#include <stdatomic.h>

// `folder` holds the tables, and may be NULL. The error gives the first fault.
bool proof_check(const Proof *proof, const char *folder, const Workers *workers, Error *error);

// With these in memory a check is quick, and takes under 1 GB.
enum { STONES_KEPT_TO_CHECK = 7 };

// The same, with tables of the proof's rules that the caller goes on to use. They grow to the size
// that the proof needs. It fails soon after `stop` is set, which may be NULL.
bool proof_check_with(const Proof *proof, Resident *resident, const Workers *workers,
                      const atomic_bool *stop, Error *error);
