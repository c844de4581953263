#include "shelf/campaign.h"

#include "system/room.h"
#include "system/system.h"
#include "tables/solve.h"

#include <stdio.h>

static void show_progress(double done, void *context) {
    Campaign *campaign = context;
    progress_show(&campaign->progress,
                  (campaign->done_work + done * campaign->step_work) / campaign->all_work);
}

void campaign_start(Campaign *campaign, const char *folder, int threads, double all_work) {
    *campaign = (Campaign){folder, .crew = {in_parallel, threads, show_progress, campaign},
                           .progress = progress_start(campaign->title), .all_work = all_work};
}

const Crew *campaign_step(Campaign *campaign, const char *verb, Material material, double work) {
    snprintf(campaign->title, sizeof campaign->title, "%s %d-%d", verb, material.own,
             material.other);
    campaign->done_work += campaign->step_work;
    campaign->step_work = work;
    return &campaign->crew;
}

void campaign_end(Campaign *campaign, const char *title) {
    campaign->progress.title = title;
    progress_end(&campaign->progress);
    solution_free(&campaign->solution);
}

bool campaign_load(Campaign *campaign, Material material, Census censuses[TABLE_KINDS],
                   Error *error) {
    Value *table = solution_add(&campaign->solution, material);
    bool loaded = table || FAIL(error, OUT_OF_MEMORY);
    for (int kind = DISTANCES; loaded && kind >= FATES; kind--) {
        TableFile file;
        loaded =
            table_open(&file, campaign->folder, material, (TableKind)kind, error) == FILE_SOUND &&
            table_read_all(&file, table, error);
        censuses[kind] = file.facts.census;
        table_close(&file);
    }
    return loaded;
}

bool memory_suffices(int stones, Error *error) {
    uint64_t kept = 0;
    uint64_t largest = 0;
    for (int place = 0; place < tables_up_to(stones); place++) {
        Material material = material_at(place);
        if (material_stones(material) < stones)
            kept += table_cells(material);
        else if (solve_pair_bytes(material) > largest)
            largest = solve_pair_bytes(material);
    }
    uint64_t needed = kept + largest + ((uint64_t)32 << 20);
    uint64_t spare = memory_available();
    return needed <= spare || FAIL(error, "%d stones need %.0f MB of memory, and %.0f MB is free",
                                   stones, (double)needed / 1e6, (double)spare / 1e6);
}
