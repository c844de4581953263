#include "shelf/campaign.h"
#include "shelf/library.h"
#include "tables/audit.h"

#include <string.h>

static const double COMPLETING_SHARE = 0.35;

static bool check_counts(Campaign *campaign, Material material, const Census stated[TABLE_KINDS],
                         Error *error) {
    Census census;
    if (!census_take(&campaign->solution, material, &campaign->crew, &census))
        return FAIL(error, OUT_OF_MEMORY);
    return (memcmp(&census, &stated[FATES], sizeof census) == 0 &&
            memcmp(&census, &stated[DISTANCES], sizeof census) == 0) ||
           FAIL(error, "its counts are not those of its values");
}

static bool verify_pair(Campaign *campaign, Material material, Error *error) {
    Material twins[2] = {material, material_twin(material)};
    int count = material.own == material.other ? 1 : 2;
    double cells = (double)table_cells(material);
    Census stated[2][TABLE_KINDS];
    for (int i = 0; i < count; i++)
        if (!campaign_load(campaign, twins[i], stated[i], error) ||
            !audit_complete(&campaign->solution, twins[i],
                            campaign_step(campaign, "Reading", twins[i], COMPLETING_SHARE * cells),
                            error))
            return false;
    for (int i = 0; i < count; i++) {
        const Crew *crew =
            campaign_step(campaign, "Checking", twins[i], (1 - COMPLETING_SHARE) * cells);
        if (!audit_check(&campaign->solution, twins[i], crew, error) ||
            !check_counts(campaign, twins[i], stated[i], error))
            return FAIL_AT(error, "%s/%d-%d.dtc", campaign->folder, twins[i].own, twins[i].other);
    }
    return true;
}

bool library_verify(const char *folder, int stones, int threads, Error *error) {
    double cells = 0;
    for (int place = 0; place < tables_up_to(stones); place++) {
        if (library_summary(folder, material_at(place), &(TableSummary){0}, error) != FILE_SOUND)
            return false;
        cells += (double)table_cells(material_at(place));
    }
    if (!memory_suffices(stones, error))
        return false;
    Campaign campaign;
    campaign_start(&campaign, folder, threads, cells);
    bool sound = true;
    for (int place = 0; sound && place < tables_up_to(stones); place++) {
        Material material = material_at(place);
        sound = material.own < material.other || verify_pair(&campaign, material, error);
        if (material_stones(material) == stones)
            solution_drop(&campaign.solution, material);
    }
    campaign_end(&campaign, sound ? "Verifying" : NULL);
    return sound;
}
