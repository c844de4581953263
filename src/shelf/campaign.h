// What building and verifying share: one progress bar over many tables, and a check of memory.
#pragma once

#include "shelf/table_file.h"
#include "system/progress.h"

typedef struct {
    const char *folder;
    Solution solution;
    Crew crew;
    Progress progress;
    char title[40];
    double all_work; // in cells, as are the next two
    double done_work;
    double step_work;
} Campaign;

// The campaign must not move afterwards.
void campaign_start(Campaign *campaign, const char *folder, int threads, double all_work);

// The crew's next job counts for `work`.
const Crew *campaign_step(Campaign *campaign, const char *verb, Material material, double work);

// Frees it, and says how long it took unless `title` is NULL.
void campaign_end(Campaign *campaign, const char *title);

// Reads a table's distances into the solution, and holds its fates to them.
bool campaign_load(Campaign *campaign, Material material, Census censuses[TABLE_KINDS],
                   Error *error);

// Confirms that there is room for all smaller tables, and for the largest pair of `stones`.
bool memory_suffices(int stones, Error *error);
