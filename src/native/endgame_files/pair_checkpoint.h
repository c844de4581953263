// A pair of tables that is part solved, kept as `4-4.checkpoint` so that a killed build goes on
// from there. It is a packed file: the rules' name, the stones and the stage, then both halves.
#pragma once

#include "endgame_files/build_job.h"

// Solves a pair in the job's solution, from its checkpoint if there is one.
bool solve_with_checkpoints(BuildJob *job, Material material, const Workers *workers, Error *error);

void checkpoint_remove(const EndgameTableFolder *folder, Material material);
