#include "coach/collection.h"

#include "base/numbers.h"
#include "base/shipped.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { EASIEST_DAILY = 1000, HARDEST_DAILY = 1800, RATING_SPREAD = 150, LOWEST_RATING = 100 };

bool collection_open(Collection *collection, Error *error) {
    size_t lines = 0;
    for (size_t i = 0; i < PUZZLES_TSV.length; i++)
        lines += PUZZLES_TSV.bytes[i] == '\n';
    Text text = {0};
    text_append_bytes(&text, (const char *)PUZZLES_TSV.bytes, PUZZLES_TSV.length);
    *collection = (Collection){.listed = calloc(lines + 1, sizeof(Listed))};
    bool read = (collection->listed && !text.failed) || FAIL(error, OUT_OF_MEMORY);
    for (char *line = text.data, *end = NULL; read && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        Listed *listed = &collection->listed[collection->count];
        read = puzzle_read(line, &listed->puzzle, error) ||
               FAIL_AT(error, "puzzle %d", collection->count + 1);
        if (read) {
            listed->id = puzzle_id(&listed->puzzle.start);
            listed->themes = puzzle_themes(&listed->puzzle);
            collection->count++;
        }
    }
    text_free(&text);
    return read;
}

void collection_free(Collection *collection) {
    free(collection->listed);
    *collection = (Collection){0};
}

const Listed *collection_find(const Collection *collection, uint32_t id) {
    for (int i = 0; i < collection->count; i++)
        if (collection->listed[i].id == id)
            return &collection->listed[i];
    return NULL;
}

static bool suits_a_day(const Listed *listed) {
    return listed->puzzle.rating >= EASIEST_DAILY && listed->puzzle.rating <= HARDEST_DAILY;
}

const Listed *collection_daily(const Collection *collection, int day) {
    // A prime above any count, so that it visits them all.
    enum { STRIDE = 104729 };
    uint64_t suitable = 0;
    for (int i = 0; i < collection->count; i++)
        suitable += suits_a_day(&collection->listed[i]);
    uint64_t to_pass = suitable ? (uint64_t)day * STRIDE % suitable : 0;
    for (int i = 0; i < collection->count; i++)
        if (suits_a_day(&collection->listed[i]) && to_pass-- == 0)
            return &collection->listed[i];
    return NULL;
}

const Listed *collection_pick(const Collection *collection, const Wish *wish, Rng *rng) {
    enum { DONE_BEFORE = 1 << 20 };
    const Listed *chosen = NULL;
    int nearest = 0;
    for (int i = 0; i < collection->count; i++) {
        const Listed *listed = &collection->listed[i];
        int distance = greatest(abs(listed->puzzle.rating - wish->rating), RATING_SPREAD) +
                       rng_draw(rng, RATING_SPREAD);
        if ((listed->themes & wish->themes) != wish->themes ||
            (wish->rules && wish->rules != listed->puzzle.rules) || (chosen && distance >= nearest))
            continue;
        distance += wish->is_done(listed->id, wish->context) ? DONE_BEFORE : 0;
        if (!chosen || distance < nearest) {
            chosen = listed;
            nearest = distance;
        }
    }
    return chosen;
}

int rating_after(int rating, int attempts, const Puzzle *puzzle, bool solved) {
    double expected = 1 / (1 + pow(10, (puzzle->rating - rating) / 400.0));
    int weight = greatest(120 - 8 * least(attempts, 100), 32);
    return greatest(rating + (int)lround(weight * (solved - expected)), LOWEST_RATING);
}
