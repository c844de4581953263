// What building and verifying share: one progress bar over many tables, and a check of memory.
#pragma once

#include "endgame_files/build.h"
#include "system/progress.h"

typedef struct {
    EndgameTableFolder folder;
    int checkpoint_seconds;
    Solution solution;
    Workers workers;
    Progress progress;
    char title[40];
    double all_work; // in cells, as are the next two
    double done_work;
    double step_work;
} BuildJob;

// The job must not move afterwards.
void build_job_start(BuildJob *job, const BuildOrder *order, double all_work);

// The workers' next loop counts for `work`.
const Workers *build_job_step(BuildJob *job, const char *verb, Material material, double work);

// Frees it, and says how long it took unless `title` is NULL.
void build_job_end(BuildJob *job, const char *title);

// Reads a table's DTC file into the solution, and checks that its WDL file agrees.
bool build_job_load(BuildJob *job, Material material, Census censuses[TABLE_KINDS], Error *error);

// Whether a file in this state is sound, or may be made again. `error` holds what was wrong with
// it.
bool may_build_over(FileState state, Error *error);

// The bytes of all smaller tables, and of the largest pair of `stones`.
uint64_t memory_to_build(const Rules *rules, int stones);
bool memory_suffices(const Rules *rules, int stones, Error *error);
