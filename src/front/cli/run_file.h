// Keeps the terminal's run and best streak between visits, in one file that is replaced whole:
//
//     fanorona-run 1 BEST\n  the record of the wins  \f  the resume point
#pragma once

#include "streak/run.h"

typedef struct {
    Text path; // empty when nothing is kept
    int lock;
    int best;
} RunFile;

// Locks the file against a second terminal, and restores `run` from it if it exists. A damaged
// file is set aside. Problems are reported on standard error, and leave `run` as it was.
// With no path, the file is in the user's data folder.
void run_file_open(RunFile *file, const char *path, Run *run);

// If the write fails, says so and stops keeping the run.
void run_file_write(RunFile *file, const Run *run);

void run_file_close(RunFile *file);
