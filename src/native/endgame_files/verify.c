#include "endgame/audit.h"
#include "endgame/lead.h"
#include "endgame_files/build.h"
#include "endgame_files/build_job.h"
#include "endgame_files/house_build.h"

#include <string.h>

static const double COMPLETING_SHARE = 0.35;

static bool check_counts(BuildJob *job, Material material, const Census stated[TABLE_KINDS],
                         Error *error) {
    Census census;
    if (!census_take(&job->solution, material, &job->workers, &census))
        return FAIL(error, OUT_OF_MEMORY);
    return (memcmp(&census, &stated[WDL_FILE], sizeof census) == 0 &&
            memcmp(&census, &stated[DTC_FILE], sizeof census) == 0) ||
           FAIL(error, "its counts are not those of its values");
}

static bool fail_in_table(const EndgameTableFolder *folder, Material material, Error *error) {
    Text path = {0};
    table_path(folder, material, kind_ending(DTC_FILE), &path);
    error_locate(error, "%s", text_string(&path));
    text_free(&path);
    return false;
}

static bool verify_pair(BuildJob *job, Material material, Error *error) {
    Material twins[2] = {material, material_twin(material)};
    int count = material.own == material.other ? 1 : 2;
    double cells = (double)table_cells(FULL_BOARD, material);
    Census stated[2][TABLE_KINDS];
    for (int i = 0; i < count; i++)
        if (!build_job_load(job, twins[i], stated[i], error) ||
            !audit_complete(&job->solution, twins[i],
                            build_job_step(job, "Reading", twins[i], COMPLETING_SHARE * cells),
                            error))
            return false;
    for (int i = 0; i < count; i++) {
        const Workers *workers =
            build_job_step(job, "Checking", twins[i], (1 - COMPLETING_SHARE) * cells);
        if (!audit_check(&job->solution, twins[i], workers, error) ||
            !check_counts(job, twins[i], stated[i], error))
            return fail_in_table(&job->folder, twins[i], error);
    }
    return true;
}

bool tablebase_verify(const BuildOrder *order, Error *error) {
    if (is_exact_house(order))
        return house_verify(order, error);
    const EndgameTableFolder *folder = &order->folder;
    int stones = order->stones;
    double cells = 0;
    for (int place = 0; place < tables_up_to(stones); place++) {
        if (!table_exists(folder->rules, material_at(place)))
            continue;
        if (tablebase_summary(folder, material_at(place), &(EndgameTableSummary){0}, error) !=
            FILE_SOUND)
            return false;
        cells += (double)table_cells(FULL_BOARD, material_at(place));
    }
    if (!memory_suffices(folder->rules, stones, error))
        return false;
    BuildJob job;
    build_job_start(&job, order, cells);
    bool sound = true;
    for (int place = 0; sound && place < tables_up_to(stones); place++) {
        Material material = material_at(place);
        sound = material.own < material.other || !table_exists(folder->rules, material) ||
                verify_pair(&job, material, error);
        if (material_stones(material) == stones)
            solution_drop(&job.solution, material);
    }
    build_job_end(&job, sound ? "Verifying" : NULL);
    return sound;
}
