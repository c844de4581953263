// What `solve` prints.
#pragma once

#include "cli/command.h"
#include "solver/solver.h"
#include "system/progress.h"

void show_solving(Progress *progress, const Problem *problem, const SolverState *state);

void print_solved(const Arguments *arguments, const Problem *problem, const SolverState *state,
                  const Turn *turn, size_t choices);

// On standard error, by their number of stones.
void print_open_positions(const Problem *problem, const SolverState *state,
                          const OpenPositions *open);

// A line for a shell for each open position of the proof's top.
void print_part_commands(const Arguments *arguments, const Proof *top, const OpenPositions *open);
