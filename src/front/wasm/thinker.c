#include "wasm/thinker.h"

#include "coach/review.h"
#include "rules/telo.h"
#include "wasm/line.h"

enum { BROWSER_TABLE_STONES = 5, BROWSER_HOUSE_STONES = 4 };

static const Clock CLOCK = {platform_now, NULL};
static const MasterPlatform PLATFORM = {.clock = &CLOCK};

static TableSet traditional = TABLE_SET(&TRADITIONAL_RULES, BROWSER_TABLE_STONES);
static TableSet house = TABLE_SET(&HOUSE_RULES, BROWSER_HOUSE_STONES);

Rival thinker = {.tables = &traditional.tables, .platform = &PLATFORM};

TableSet *thinker_table_set(const Rules *rules) {
    return rules == &HOUSE_RULES ? &house : &traditional;
}

bool thinker_prepare(const Rules *rules, Error *error) {
    if (!thinker.master)
        thinker.master = master_create(REVIEW_HASH_BYTES, 1);
    thinker.tables = &thinker_table_set(rules)->tables;
    return thinker.master || FAIL(error, OUT_OF_MEMORY);
}

bool thinker_replay(const char *line, Game *game, Error *error) {
    return line_replay(line, game, error) && thinker_prepare(game->rules, error);
}

bool thinker_become_exact(const Game *game, Error *error) {
    if (!thinker_prepare(game->rules, error))
        return false;
    while (!is_telo(game->rules) && !tables_apply(thinker.tables, game->rules, &game->start))
        if (!table_set_advance(thinker_table_set(game->rules)))
            return FAIL(error, "the tables of this ending could not be solved");
    master_use_tables(thinker.master, thinker.tables);
    return true;
}
