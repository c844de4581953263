// Mines a rule set's sharp openings from random standoffs.
#include "coach/mining.h"
#include "engine/score.h"
#include "match/openings.h"
#include "train/starts.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int least;
    int most;
} Band;

// One side is better, but far from sure to win. With so many stones and no limit of steps, a lead
// of a quarter of a stone mostly wins whoever plays.
static const Band HOUSE_LEAD = {25, 75};
static const Band TRADITIONAL_LEAD = {4, 12};

// Each search must find a lead in the band, give or take its slack. The short ones save time.
static const struct {
    uint64_t nodes;
    int slack;
} JUDGES[] = {{200, 60}, {3000, 25}, {30000, 0}};

// An opening whose stones are traded at once leaves little to find.
enum { CALM_TURNS = 3 };

typedef struct {
    const Rules *rules;
    Use use;
} Suite;

static bool begins_calmly(const BestLine *line) {
    for (int i = 0; i < least(line->length, CALM_TURNS); i++)
        if (line->turns[i].steps[0].capture != QUIET)
            return false;
    return true;
}

static bool is_sharp(Master *master, const Rules *rules, const Position *position) {
    Game game = game_start(rules, position);
    Band band = rules == &HOUSE_RULES ? HOUSE_LEAD : TRADITIONAL_LEAD;
    master_forget(master);
    for (size_t i = 0; i < COUNT_OF(JUDGES); i++) {
        Analysis analysis;
        master_analyse(master, &game, &(Limits){.nodes = JUDGES[i].nodes}, &(MasterPlatform){0},
                       &analysis);
        int lead = abs(analysis.lines[0].score);
        if (lead < band.least - JUDGES[i].slack || lead > band.most + JUDGES[i].slack ||
            !begins_calmly(&analysis.lines[0]))
            return false;
    }
    return true;
}

static bool try_standoff(uint64_t number, Master *master, const void *context, Position *opening) {
    const Suite *suite = context;
    *opening = standoff(suite->rules, suite->use, &(Rng){number});
    return is_sharp(master, suite->rules, opening);
}

int main(int argc, char **argv) {
    Suite suite = {argc == 3 ? rules_named(argv[1]) : NULL, FOR_MEASURING};
    if (suite.rules != &TRADITIONAL_RULES && suite.rules != &HOUSE_RULES) {
        fputs("Usage: mine-openings traditional|house OUTPUT\n", stderr);
        return 2;
    }
    Mine mine = {suite.rules, try_standoff, .context = &suite};
    mine_positions(&mine, SUITE_OPENINGS);
    suite.use = FOR_LEARNING;
    mine_positions(&mine, SUITE_OPENINGS);
    return mine_finish(&mine, argv[2]);
}
