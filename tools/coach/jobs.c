#include "coach/jobs.h"

#include "coach/review.h"
#include "endgame/solve.h"
#include "system/progress.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TABLE_STONES = 5 };

typedef struct {
    uint64_t count;
    Job *job;
    void *context;
    const EndgameTables *tables;
    _Atomic uint64_t begun;
    Progress progress;
} Jobs;

static void require_memory(bool enough) {
    if (enough)
        return;
    fputs(OUT_OF_MEMORY "\n", stderr);
    exit(1);
}

static void work(int thread, void *context) {
    Jobs *jobs = context;
    Masters masters = {master_create(SPARRING_HASH_BYTES, 1), master_create(REVIEW_HASH_BYTES, 1)};
    require_memory(masters.player && masters.judge);
    master_use_tables(masters.judge, jobs->tables);
    for (uint64_t number = 0; (number = jobs->begun++) < jobs->count;) {
        master_forget(masters.judge);
        jobs->job(number, &masters, jobs->context);
        if (thread == 0)
            progress_show(&jobs->progress, (double)number / (double)jobs->count);
    }
    master_free(masters.player);
    master_free(masters.judge);
}

void do_jobs(const char *title, uint64_t count, Job *job, void *context) {
    static Solution solution = {.rules = &TRADITIONAL_RULES};
    require_memory(solve_all(&solution, TABLE_STONES, ONE_THREAD));
    EndgameTables tables = solution_tables(&solution);
    Jobs jobs = {count, job, context, &tables, .progress = progress_start(title)};
    in_parallel(processor_count(), work, &jobs);
    progress_end(&jobs.progress);
}

uint64_t count_argument(const char *text, const char *usage) {
    uint64_t count = 0;
    if (text && number_read(text, strlen(text), 1000000000, &count) && count > 0)
        return count;
    fprintf(stderr, "Usage: %s\n", usage);
    exit(2);
}
