#include "endgame/timelines.h"

#include <stdlib.h>
#include <string.h>

enum { SLOT_BITS = 17, FIRST_ROOM = 1024 };

Timelines timelines_open(HouseTable *table, Prospect count) {
    Timelines timelines = {table, calloc(1 << SLOT_BITS, sizeof(uint32_t)),
                           malloc(FIRST_ROOM * sizeof(Change)), 1, .change_room = FIRST_ROOM};
    timelines.failed = !table || !timelines.slots || !timelines.changes;
    if (!timelines.failed)
        timelines.changes[0] = (Change){.number = -1, .prospect = count};
    return timelines;
}

void timelines_close(Timelines *timelines) {
    if (timelines->table)
        house_trim(timelines->table);
    free(timelines->slots);
    free(timelines->changes);
}

static uint64_t hash_of(const Timeline *timeline) {
    uint64_t words[sizeof *timeline / sizeof(uint64_t)];
    memcpy(words, timeline, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        hash = rotated(hash, 5) + words[i];
    return (hash ^ hash >> 32) * 0x9E3779B97F4A7C15;
}

uint16_t timelines_number(Timelines *timelines, const Timeline *timeline) {
    HouseTable *table = timelines->table;
    uint32_t slot = (uint32_t)(hash_of(timeline) >> (64 - SLOT_BITS));
    for (; timelines->slots[slot]; slot = (slot + 1) % (1 << SLOT_BITS))
        if (memcmp(&table->timelines[timelines->slots[slot] - 1], timeline, sizeof *timeline) == 0)
            return (uint16_t)(timelines->slots[slot] - 1);
    if (table->count == MAX_TIMELINES) {
        timelines->failed = true;
        return 0;
    }
    table->timelines[table->count] = *timeline;
    timelines->slots[slot] = ++table->count;
    return (uint16_t)(table->count - 1);
}

uint32_t timelines_change(Timelines *timelines, uint32_t earlier, int left, Prospect prospect) {
    uint32_t latest = timelines->changes[earlier].later[prospect - LOST_OUTRIGHT];
    if (timelines->changes[latest].left == left)
        return latest;
    if (timelines->change_count == timelines->change_room) {
        Change *more = realloc(timelines->changes, 2 * sizeof(Change) * timelines->change_room);
        if (!more) {
            timelines->failed = true;
            return 0;
        }
        timelines->changes = more;
        timelines->change_room *= 2;
    }
    latest = timelines->change_count++;
    timelines->changes[latest] =
        (Change){earlier, .number = -1, .left = (int16_t)left, .prospect = prospect};
    return timelines->changes[earlier].later[prospect - LOST_OUTRIGHT] = latest;
}

uint16_t timelines_number_of_change(Timelines *timelines, uint32_t change) {
    Change *last = &timelines->changes[change];
    if (last->number >= 0)
        return (uint16_t)last->number;
    Timeline timeline;
    memset(&timeline, timelines->changes[0].prospect, sizeof timeline);
    // Going back, each change holds until the next of its parity.
    int ends[2] = {TIMELINE_STEPS, TIMELINE_STEPS};
    for (const Change *one = last; one->left > 0; one = &timelines->changes[one->earlier]) {
        for (int left = one->left; left < ends[one->left % 2]; left += 2)
            timeline.with_left[left] = one->prospect;
        ends[one->left % 2] = one->left;
    }
    last->number = timelines_number(timelines, &timeline);
    return (uint16_t)last->number;
}
