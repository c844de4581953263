#include "endgame/house.h"

#include "endgame/probe.h"
#include "rules/generator.h"

#include <stdlib.h>
#include <string.h>

HouseTable *house_add(HouseTables *house, Material material) {
    house_drop(house, material);
    HouseTable *table = &house->tables[material.own][material.other];
    table->cells = calloc((size_t)table_cells(FULL_BOARD, material), sizeof *table->cells);
    table->timelines = malloc(MAX_TIMELINES * sizeof(Timeline));
    if (table->cells && table->timelines &&
        index_prepare(&house->index, FULL_BOARD, material_stones(material)))
        return table;
    house_drop(house, material);
    return NULL;
}

void house_trim(HouseTable *table) {
    Timeline *fitted = realloc(table->timelines, (table->count + 1) * sizeof(Timeline));
    if (fitted)
        table->timelines = fitted;
}

void house_drop(HouseTables *house, Material material) {
    HouseTable *table = &house->tables[material.own][material.other];
    free(table->cells);
    free(table->timelines);
    *table = (HouseTable){0};
}

void house_free(HouseTables *house) {
    for (int place = 0; place < tables_up_to(MAX_HOUSE_STONES); place++)
        house_drop(house, material_at(place));
    index_free(&house->index);
}

bool house_is_in_range(const HouseTable *table, size_t cells) {
    uint16_t highest = 0;
    for (size_t i = 0; i < cells; i++)
        highest = table->cells[i] > highest ? table->cells[i] : highest;
    bool strays = highest >= table->count;
    for (uint32_t i = 0; i < table->count; i++)
        for (int left = 0; left < TIMELINE_STEPS; left++)
            strays |= abs(table->timelines[i].with_left[left]) > WON_OUTRIGHT;
    return !strays;
}

const Timeline *house_timeline(const HouseTables *house, const Position *position) {
    Bitboard own = position->stones[position->side];
    Bitboard other = position->stones[other_side(position->side)];
    Material material = {count_points(own), count_points(other)};
    if (!own || !other || material_stones(material) > MAX_HOUSE_STONES)
        return NULL;
    const HouseTable *table = house_table(house, material);
    return table->cells ? &table->timelines[table->cells[cell_of(&house->index, own, other).number]]
                        : NULL;
}

void house_look_ahead(const HouseTables *house, const Position *position, Timeline *timeline) {
    Position start = {{position->stones[WHITE], position->stones[BLACK]}, position->side, 0};
    Position after[MAX_TABLE_TURNS];
    Prospect *restrict best = timeline->with_left;
    memset(best, LOST_OUTRIGHT, TIMELINE_STEPS);
    for (int i = turns_generate(best_instructions(), &HOUSE_RULES, &start, after, MAX_TABLE_TURNS);
         i-- > 0;) {
        int steps = after[i].clock;
        const Timeline *onward = house_timeline(house, &after[i]);
        // Only a side with no stones has none.
        if (!onward) {
            memset(best + steps, WON_OUTRIGHT, (size_t)(TIMELINE_STEPS - steps));
            continue;
        }
        const Prospect *restrict reply = onward->with_left;
        for (int left = steps; left < TIMELINE_STEPS; left++) {
            Prospect prospect = (Prospect)-reply[left - steps];
            best[left] = (Prospect)(prospect > best[left] ? prospect : best[left]);
        }
    }
    int lead = stone_lead(&start, start.side);
    best[0] = (Prospect)((lead > 0) - (lead < 0));
}

bool timeline_is_steady(const Timeline *timeline, int left) {
    Prospect lowest = WON_OUTRIGHT;
    Prospect highest = LOST_OUTRIGHT;
    for (; left < TIMELINE_STEPS; left++) {
        Prospect prospect = timeline->with_left[left];
        lowest = (Prospect)(prospect < lowest ? prospect : lowest);
        highest = (Prospect)(prospect > highest ? prospect : highest);
    }
    return prospect_wdl(lowest) == prospect_wdl(highest);
}

int timeline_needs(const Timeline *timeline, int sign, Prospect prospect) {
    int left = HOUSE_STEP_LIMIT;
    while (left >= 0 && sign * timeline->with_left[left] >= prospect)
        left--;
    return left + 1;
}
