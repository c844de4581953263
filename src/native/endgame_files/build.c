#include "endgame_files/build.h"
#include "base/numbers.h"
#include "endgame/lead.h"
#include "endgame/solve.h"
#include "endgame_files/build_job.h"
#include "endgame_files/house_build.h"
#include "endgame_files/pair_checkpoint.h"
#include "endgame_files/table_writer.h"
#include "system/resources.h"
#include "system/system.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { PLACES = MAX_TABLE_STONES * (MAX_TABLE_STONES - 1) / 2 };

// Above what any table takes, with its checkpoint.
static const double DISK_BYTES_PER_CELL = 0.25;

// The work of each task for a cell, against solving it.
static const double LOADING_WORK = 0.5;
static const double WRITING_WORK = 0.25;

// On one core of 2 GHz, as the tables of eight stones take it.
static const double SECONDS_PER_WORK = 1.4e-7;

typedef struct {
    const Rules *rules;
    bool missing[PLACES];
    int stones; // the most of any table that is missing
    double disk_bytes;
} Plan;

static bool make_plan(const EndgameTableFolder *folder, int stones, Plan *plan, Error *error) {
    for (int place = 0; place < tables_up_to(stones); place++) {
        if (!table_exists(folder->rules, material_at(place)))
            continue;
        FileState state =
            tablebase_summary(folder, material_at(place), &(EndgameTableSummary){0}, error);
        if (!may_build_over(state, error))
            return false;
        if (state == FILE_SOUND)
            continue;
        // Twins are solved together, and the first of them stands for both.
        plan->missing[place - (material_at(place).own < material_at(place).other)] = true;
        plan->stones = material_stones(material_at(place));
        plan->disk_bytes +=
            DISK_BYTES_PER_CELL * (double)table_cells(FULL_BOARD, material_at(place));
    }
    return true;
}

static int twin_count(Material material) {
    return material.own == material.other ? 1 : 2;
}

static double work_at(const Plan *plan, int place) {
    Material material = material_at(place);
    double cells = (double)table_cells(FULL_BOARD, material);
    if (plan->missing[place])
        return cells * (2 + twin_count(material) * WRITING_WORK);
    bool needed = material.own >= material.other && table_exists(plan->rules, material) &&
                  material_stones(material) < plan->stones;
    return needed * cells * twin_count(material) * LOADING_WORK;
}

static bool build_pair(BuildJob *job, Material material, Error *error) {
    double cells = (double)table_cells(FULL_BOARD, material);
    if (!solve_with_checkpoints(job, material, build_job_step(job, "Solving", material, 2 * cells),
                                error))
        return false;
    for (int i = twin_count(material); i-- > 0; material = material_twin(material))
        if (!table_write(&job->solution, material, &job->folder,
                         build_job_step(job, "Writing", material, WRITING_WORK * cells), error))
            return false;
    return true;
}

static bool load_pair(BuildJob *job, Material material, Error *error) {
    double work = LOADING_WORK * (double)table_cells(FULL_BOARD, material);
    for (int i = twin_count(material); i-- > 0; material = material_twin(material)) {
        Census censuses[TABLE_KINDS];
        if (!build_job_load(job, material, censuses, error))
            return false;
        if (!solve_captures(&job->solution, material,
                            build_job_step(job, "Reading", material, work)))
            return FAIL(error, OUT_OF_MEMORY);
    }
    return true;
}

static double all_work(const Plan *plan) {
    double work = 0;
    for (int place = 0; place < tables_up_to(plan->stones); place++)
        work += work_at(plan, place);
    return work;
}

static void announce(const Plan *plan, int threads) {
    double seconds = all_work(plan) * SECONDS_PER_WORK / least(threads, processor_count());
    fprintf(
        stderr,
        "Building up to %d stones needs %.0f MB of memory, at most %.0f MB of disk, and roughly "
        "%.0f min. If it is stopped, the same command goes on.\n",
        plan->stones, (double)memory_to_build(plan->rules, plan->stones) / 1e6,
        ceil(plan->disk_bytes / 1e6), ceil(seconds / 60));
}

static bool carry_out(const Plan *plan, const BuildOrder *order, Error *error) {
    BuildJob job;
    build_job_start(&job, order, all_work(plan));
    bool built = true;
    for (int place = 0; built && place < tables_up_to(plan->stones); place++) {
        Material material = material_at(place);
        if (plan->missing[place])
            built = build_pair(&job, material, error);
        else if (work_at(plan, place) > 0)
            built = load_pair(&job, material, error);
        if (built)
            checkpoint_remove(&job.folder, material);
        if (material_stones(material) == plan->stones)
            solution_drop(&job.solution, material);
    }
    build_job_end(&job, built ? "Building" : NULL);
    return built;
}

static bool disk_suffices(const Plan *plan, const char *folder, Error *error) {
    double spare = (double)disk_available(folder);
    return plan->disk_bytes <= spare ||
           FAIL(error, "%s: the tables may need %.0f MB of disk, and %.0f MB is free", folder,
                plan->disk_bytes / 1e6, spare / 1e6);
}

// A build that was killed while writing leaves one of these.
static void remove_half_written(DIR *folder) {
    for (struct dirent *entry = NULL; (entry = readdir(folder));)
        if (fnmatch("*[1-9]-[1-9].[wd][dt][lc]" UNFINISHED_MARK "??????", entry->d_name, 0) == 0 ||
            fnmatch("*[1-9]-[1-9].checkpoint" UNFINISHED_PACKED, entry->d_name, 0) == 0)
            unlinkat(dirfd(folder), entry->d_name, 0);
}

static bool build_missing(const BuildOrder *order, Error *error) {
    Plan plan = {.rules = order->folder.rules};
    if (!make_plan(&order->folder, order->stones, &plan, error))
        return false;
    if (plan.stones == 0)
        return true;
    announce(&plan, order->threads);
    return memory_suffices(plan.rules, plan.stones, error) &&
           disk_suffices(&plan, order->folder.path, error) && carry_out(&plan, order, error);
}

bool tablebase_build(const BuildOrder *order, Error *error) {
    const char *folder = order->folder.path;
    if (!folder_make(folder, error))
        return false;
    DIR *listing = opendir(folder);
    if (!listing)
        return FAIL(error, "%s: %s", folder, strerror(errno));
    bool built = descriptor_lock(dirfd(listing), "another build is at work there", error) ||
                 FAIL_AT(error, "%s", folder);
    if (built) {
        remove_half_written(listing);
        built = is_exact_house(order) ? house_build(order, error) : build_missing(order, error);
    }
    closedir(listing);
    return built;
}
