#include "endgame_files/build_job.h"

#include "endgame/lead.h"
#include "endgame/solve.h"
#include "system/resources.h"
#include "system/system.h"

#include <stdio.h>

static void show_progress(double done, void *context) {
    BuildJob *job = context;
    progress_show(&job->progress, (job->done_work + done * job->step_work) / job->all_work);
}

void build_job_start(BuildJob *job, const BuildOrder *order, double all_work) {
    *job = (BuildJob){order->folder,
                      order->checkpoint_seconds,
                      .solution.rules = order->folder.rules,
                      .workers = {in_parallel, order->threads, show_progress, job},
                      .progress = progress_start(job->title),
                      .all_work = all_work};
}

const Workers *build_job_step(BuildJob *job, const char *verb, Material material, double work) {
    snprintf(job->title, sizeof job->title, "%s %d-%d", verb, material.own, material.other);
    job->done_work += job->step_work;
    job->step_work = work;
    return &job->workers;
}

void build_job_end(BuildJob *job, const char *title) {
    job->progress.title = title;
    progress_end(&job->progress);
    solution_free(&job->solution);
}

bool build_job_load(BuildJob *job, Material material, Census censuses[TABLE_KINDS], Error *error) {
    Value *table = solution_add(&job->solution, material);
    memory_prefer_huge_pages(table, (size_t)table_cells(FULL_BOARD, material));
    bool loaded = table || FAIL(error, OUT_OF_MEMORY);
    for (int kind = DTC_FILE; loaded && kind >= WDL_FILE; kind--) {
        EndgameTableFile file;
        loaded = table_open(&file, &job->folder, material, (TableKind)kind, error) == FILE_SOUND &&
                 table_read_all(&file, table, error);
        censuses[kind] = file.facts.census;
        table_close(&file);
    }
    return loaded;
}

bool may_build_over(FileState state, Error *error) {
    if (state == FILE_DAMAGED)
        fprintf(stderr, "%s. It will be built again.\n", error->message);
    if (state == FILE_FOREIGN)
        return FAIL_AT(error, "move this out of the way first");
    return state != FILE_UNREADABLE;
}

uint64_t memory_to_build(const Rules *rules, int stones) {
    uint64_t kept = 0;
    uint64_t largest = 0;
    for (int place = 0; place < tables_up_to(stones); place++) {
        Material material = material_at(place);
        if (!table_exists(rules, material))
            continue;
        if (material_stones(material) < stones)
            kept += table_cells(FULL_BOARD, material);
        else if (pair_bytes(FULL_BOARD, material) > largest)
            largest = pair_bytes(FULL_BOARD, material);
    }
    return kept + largest + ((uint64_t)32 << 20);
}

bool memory_suffices(const Rules *rules, int stones, Error *error) {
    uint64_t needed = memory_to_build(rules, stones);
    uint64_t spare = memory_available();
    return needed <= spare || FAIL(error, "%d stones need %.0f MB of memory, and %.0f MB is free",
                                   stones, (double)needed / 1e6, (double)spare / 1e6);
}
