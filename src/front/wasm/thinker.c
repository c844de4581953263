#include "wasm/thinker.h"

#include "coach/review.h"
#include "endgame/house_solve.h"
#include "endgame/solve.h"
#include "rules/telo.h"
#include "wasm/line.h"

enum { BROWSER_TABLE_STONES = 5, BROWSER_HOUSE_STONES = 4 };

static const Clock CLOCK = {platform_now, NULL};
static const MasterPlatform PLATFORM = {.clock = &CLOCK};

static Solution solution = {.rules = &TRADITIONAL_RULES};
static EndgameTables tables = {.rules = &TRADITIONAL_RULES};
static HouseTables house;
static EndgameTables house_tables = {.rules = &HOUSE_RULES};

Rival thinker = {.tables = &tables, .platform = &PLATFORM};

bool thinker_prepare(const Rules *rules, Error *error) {
    if (!thinker.master)
        thinker.master = master_create(REVIEW_HASH_BYTES, 1);
    thinker.tables = rules == &HOUSE_RULES ? &house_tables : &tables;
    return thinker.master || FAIL(error, OUT_OF_MEMORY);
}

bool thinker_replay(const char *line, Game *game, Error *error) {
    return line_replay(line, game, error) && thinker_prepare(game->rules, error);
}

bool thinker_become_exact(const Game *game, Error *error) {
    if (!thinker_prepare(game->rules, error))
        return false;
    while (!is_telo(game->rules) && !tables_apply(thinker.tables, game->rules, &game->start))
        if (!thinker_solve_table())
            return FAIL(error, "the tables of this ending could not be solved");
    master_use_tables(thinker.master, thinker.tables);
    return true;
}

static bool solve_house_table(void) {
    for (int place = 0; place < tables_up_to(BROWSER_HOUSE_STONES); place++) {
        if (!house_table(&house, material_at(place))->cells) {
            bool solved = house_solve_pair(&house, material_at(place));
            house_tables = house_as_tables(&house);
            return solved;
        }
    }
    return false;
}

bool thinker_solve_table(void) {
    if (thinker.tables == &house_tables)
        return solve_house_table();
    for (int place = 0; place < tables_up_to(BROWSER_TABLE_STONES); place++) {
        if (!solution_table(&solution, material_at(place))) {
            bool solved = solve_pair(&solution, material_at(place), ONE_THREAD);
            tables = solution_tables(&solution);
            return solved;
        }
    }
    return false;
}
