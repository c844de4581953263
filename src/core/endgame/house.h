// Exact house endings. A position's value depends on the steps that are left, so each has a
// timeline. Few timelines differ, so a cell holds only the number of one.
//
// Start from {0}, and finish with house_free. Any thread may read them.
#pragma once

#include "endgame/index.h"
#include "endgame/value.h"
#include "rules/rules.h"

enum { MAX_HOUSE_STONES = 5, MAX_TIMELINES = 1 << 16 };

// How a game ends with best play, for the side to move. Outright is before the limit decides: by
// taking every stone, or by blocking.
enum { LOST_OUTRIGHT = -2, LOST_ON_COUNT, LEVEL_ON_COUNT, WON_ON_COUNT, WON_OUTRIGHT };
typedef int8_t Prospect;

// The three spare entries make it whole vectors, and are worked out like the rest.
enum { TIMELINE_STEPS = HOUSE_STEP_LIMIT + 4 };

typedef struct {
    Prospect with_left[TIMELINE_STEPS];
} Timeline;

typedef struct {
    uint16_t *cells; // NULL if the table is missing
    Timeline *timelines;
    uint32_t count; // of timelines
} HouseTable;

typedef struct {
    EndgameTableIndex index;
    HouseTable tables[MAX_HOUSE_STONES][MAX_HOUSE_STONES]; // by Material
} HouseTables;

// Makes a table's cells, and room for MAX_TIMELINES. NULL if memory runs out.
HouseTable *house_add(HouseTables *house, Material material);
void house_drop(HouseTables *house, Material material);
void house_free(HouseTables *house);

// Gives back the room for timelines that a table has not used.
void house_trim(HouseTable *table);

static inline const HouseTable *house_table(const HouseTables *house, Material material) {
    return &house->tables[material.own][material.other];
}

// Whether a table that has been read is safe to probe.
bool house_is_in_range(const HouseTable *table, size_t cells);

// For a position on the full board. NULL if its table is missing.
const Timeline *house_timeline(const HouseTables *house, const Position *position);

// Works out a timeline from those after each turn, whose tables must be there.
void house_look_ahead(const HouseTables *house, const Position *position, Timeline *timeline);

static inline Prospect timeline_at(const Timeline *timeline, int clock) {
    return timeline->with_left[HOUSE_STEP_LIMIT - clock];
}

static inline Wdl prospect_wdl(Prospect prospect) {
    return (Wdl)((prospect > 0) - (prospect < 0));
}

// Whether the result is the same with this many steps left and with any more.
bool timeline_is_steady(const Timeline *timeline, int left);

// The fewest steps left with which it is at least `prospect`, then and with any more. It is above
// the limit if there is no such number.
int timeline_needs(const Timeline *timeline, int sign, Prospect prospect);
