#include "endgame_files/house_build.h"

#include "base/numbers.h"
#include "endgame/audit.h"
#include "endgame/house_solve.h"
#include "endgame_files/build_job.h"
#include "endgame_files/house_file.h"
#include "system/system.h"

#include <stdlib.h>
#include <sys/stat.h>

static double all_cells(int stones) {
    double cells = 0;
    for (int place = 0; place < tables_up_to(stones); place++)
        cells += (double)table_cells(FULL_BOARD, material_at(place));
    return cells;
}

static bool build_pair(BuildJob *job, HouseTables *house, Material material, Error *error) {
    const char *folder = job->folder.path;
    Material twins[2] = {material, material_twin(material)};
    int count = material.own == material.other ? 1 : 2;
    build_job_step(job, "Solving", material, count * (double)table_cells(FULL_BOARD, material))
        ->report(0, job);
    bool whole = true;
    for (int i = 0; i < count; i++) {
        FileState state = house_file_read(folder, twins[i], house, error);
        if (!may_build_over(state, error))
            return false;
        whole &= state == FILE_SOUND;
    }
    if (!whole && !house_solve_pair(house, material))
        return FAIL(error, OUT_OF_MEMORY);
    for (int i = 0; !whole && i < count; i++)
        if (!house_file_write(folder, twins[i], house, error))
            return false;
    return true;
}

bool house_build(const BuildOrder *order, Error *error) {
    BuildJob job;
    HouseTables house = {0};
    build_job_start(&job, order, all_cells(order->stones));
    bool built = true;
    for (int place = 0; built && place < tables_up_to(order->stones); place++) {
        Material material = material_at(place);
        built = material.own < material.other || build_pair(&job, &house, material, error);
    }
    build_job_end(&job, built ? "Building" : NULL);
    house_free(&house);
    return built;
}

bool house_verify(const BuildOrder *order, Error *error) {
    const char *folder = order->folder.path;
    BuildJob job;
    HouseTables house = {0};
    build_job_start(&job, order, all_cells(order->stones));
    bool sound = true;
    for (int place = 0; sound && place < tables_up_to(order->stones); place++)
        sound = house_file_read(folder, material_at(place), &house, error) == FILE_SOUND;
    for (int place = 0; sound && place < tables_up_to(order->stones); place++) {
        Material material = material_at(place);
        const Workers *workers =
            build_job_step(&job, "Checking", material, (double)table_cells(FULL_BOARD, material));
        sound = audit_house(&house, material, workers, error) ||
                FAIL_AT(error, "%s/" HOUSE_FILE_NAME, folder, material.own, material.other);
    }
    build_job_end(&job, sound ? "Verifying" : NULL);
    house_free(&house);
    return sound;
}

// 0 if it is not there.
static uint64_t file_bytes(const char *folder, Material material) {
    Text path = {0};
    struct stat status;
    house_path(folder, material, &path);
    bool found = stat(text_string(&path), &status) == 0;
    text_free(&path);
    return found ? (uint64_t)status.st_size : 0;
}

int house_stones(const char *folder) {
    int stones = 0;
    for (int place = 0; place < tables_up_to(MAX_HOUSE_STONES); place++)
        if (file_bytes(folder, material_at(place)) > 0)
            stones = material_stones(material_at(place));
    return stones;
}

static bool take_census(const HouseTables *house, Material material, int clock, Census *census) {
    const HouseTable *table = house_table(house, material);
    Solution solution = {.rules = &HOUSE_RULES};
    Value *cells = solution_add(&solution, material);
    Value *values = malloc(table->count);
    for (uint32_t i = 0; values && i < table->count; i++) {
        Prospect prospect = timeline_at(&table->timelines[i], clock);
        // The census takes the greatest distance for the longest win, so a count has the least.
        int steps =
            prospect == WON_OUTRIGHT ? timeline_needs(&table->timelines[i], 1, prospect) : 1;
        values[i] = value_of(prospect_wdl(prospect), least(steps, MAX_DISTANCE));
    }
    for (uint64_t i = 0, count = table_cells(FULL_BOARD, material); cells && values && i < count;
         i++)
        cells[i] = values[table->cells[i]];
    bool taken = cells && values && census_take(&solution, material, ONE_THREAD, census);
    free(values);
    solution_free(&solution);
    return taken;
}

bool house_count(const char *folder, Material material, int clock, EndgameTableSummary *summary,
                 Error *error) {
    HouseTables house = {0};
    *summary = (EndgameTableSummary){.bytes[DTC_FILE] = file_bytes(folder, material)};
    bool counted =
        house_file_read(folder, material, &house, error) == FILE_SOUND &&
        (take_census(&house, material, clock, &summary->census) || FAIL(error, OUT_OF_MEMORY));
    house_free(&house);
    return counted;
}
