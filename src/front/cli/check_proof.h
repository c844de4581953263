// What `check-proof` does, for other commands that end by confirming a proof.
#pragma once

#include "cli/command.h"
#include "proof/proof.h"

// `folder` may be NULL. The error begins with the path.
bool check_with_progress(const Proof *proof, const char *path, const char *folder, int threads,
                         Error *error);

// Prints the position and its value, as JSON if that is asked for. Gives the exit status.
int print_proved(const Arguments *arguments, const Proof *proof);
