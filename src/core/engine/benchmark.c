#include "engine/benchmark.h"

#include "base/text.h"
#include "notation/position_text.h"

static const char *const POSITIONS[] = {
    "BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w 0",
    "BBBB1BBBB/BB1B2B1B/BW1W4W/WW2W2WW/WWWW1W1WW b 0",
    "BB1B2B1B/B5B2/4W3W/W1W5W/WW1W3WW w 2",
    "B1B3B1B/1B5B1/9/1W1W3W1/W3W3W w 4",
    "2B3B2/3B4B/9/1W3W3/2W3W1W b 10",
    "B7B/3B5/9/1W1W1W3/4W4 w 20",
    "8B/7B1/4W4/3W1W3/9 w 6",
};

Benchmark benchmark_run(Master *master, const MasterPlatform *platform, int depth) {
    static const Rules *const RULES[] = {&TRADITIONAL_RULES, &HOUSE_RULES};
    Benchmark total = {0};
    master_prepare(master);
    for (size_t i = 0; i < COUNT_OF(RULES) * COUNT_OF(POSITIONS); i++) {
        const Rules *rules = RULES[i / COUNT_OF(POSITIONS)];
        Position position = rules->start;
        position_read(rules, POSITIONS[i % COUNT_OF(POSITIONS)], &position, &(Error){0});
        Game game = game_start(rules, &position);
        Analysis analysis;
        master_forget(master);
        master_think(master, &game, &(Limits){.depth = depth}, platform, &analysis);
        total.nodes += analysis.nodes;
        total.spent_ms += analysis.spent_ms;
    }
    return total;
}
