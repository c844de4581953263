#include "wasm/thinker.h"

#include "coach/review.h"
#include "tables/solve.h"
#include "wasm/line.h"

enum { BROWSER_TABLE_STONES = 5 };

static const Clock CLOCK = {host_now, NULL};
static const MasterHost HOST = {.clock = &CLOCK};

static Solution solution;
static Tables tables;

Rival thinker = {.tables = &tables, .host = &HOST};

bool thinker_replay(const char *line, Game *game, Error *error) {
    if (!thinker.master)
        thinker.master = master_create(REVIEW_HASH_BYTES, 1);
    return line_replay(line, game, error) && (thinker.master || FAIL(error, OUT_OF_MEMORY));
}

bool thinker_solve_table(void) {
    for (int place = 0; place < tables_up_to(BROWSER_TABLE_STONES); place++) {
        if (!solution_table(&solution, material_at(place))) {
            bool solved = solve_pair(&solution, material_at(place), &(Workers){.threads = 1});
            tables = solution_tables(&solution);
            return solved;
        }
    }
    return false;
}
