#include "coach/mining.h"

#include "base/numbers.h"
#include "coach/puzzle.h"
#include "notation/position_text.h"
#include "system/system.h"

#include <stdio.h>

enum { ROUND_TRIES = 4000 };

typedef struct {
    Mine *mine;
    bool found[ROUND_TRIES];
    Position positions[ROUND_TRIES];
    int count;
    uint32_t ids[MAX_MINED];
} Haul;

static void make_try(uint64_t number, const Masters *masters, void *context) {
    Haul *haul = context;
    const Mine *mine = haul->mine;
    haul->found[number] = mine->attempt(mine->tries + number, masters->player, mine->context,
                                        &haul->positions[number]);
}

// Positions that are alike under a symmetry have the same id.
static void keep_if_new(Haul *haul, const Position *position) {
    uint32_t id = puzzle_id(position);
    for (int i = 0; i < haul->count; i++)
        if (haul->ids[i] == id)
            return;
    haul->ids[haul->count++] = id;
    text_printf(&haul->mine->list, "%s\n", position_text(haul->mine->rules, position).text);
}

void mine_positions(Mine *mine, int count) {
    Haul haul = {.mine = mine};
    for (count = least(count, MAX_MINED); haul.count < count; mine->tries += ROUND_TRIES) {
        do_jobs("A round", ROUND_TRIES, make_try, &haul);
        for (int i = 0; i < ROUND_TRIES && haul.count < count; i++)
            if (haul.found[i])
                keep_if_new(&haul, &haul.positions[i]);
        fprintf(stderr, "%d of %d positions\n", haul.count, count);
    }
}

int mine_finish(Mine *mine, const char *path) {
    Error error;
    bool written = file_replace(path, &mine->list, &error);
    if (!written)
        fprintf(stderr, "%s\n", error.message);
    text_free(&mine->list);
    return !written;
}
