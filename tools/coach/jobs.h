// What the coach's tools share: numbered jobs, done on every processor.
#pragma once

#include "coach/sparring.h"
#include "endgame/parallel_for.h"

// Each thread's own.
typedef struct {
    Master *player; // for sparring
    Master *judge;  // as a review's, with the tables of up to five stones
} Masters;

typedef void Job(uint64_t number, const Masters *masters, void *context);

// Calls `job` for each number below `count`, and shows its progress. It exits if memory runs out.
void do_jobs(const char *title, uint64_t count, Job *job, void *context);

// Reads a whole number from 1 to a billion, or else prints the usage and exits.
uint64_t count_argument(const char *text, const char *usage);
