// Mines a rule set's sharp openings from random standoffs. The file is the same however many
// processors make it.
#include "coach/jobs.h"
#include "coach/puzzle.h"
#include "engine/score.h"
#include "match/openings.h"
#include "notation/position_text.h"
#include "system/system.h"
#include "train/starts.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROUND_TRIES = 4000 };

// One side is better, but far from sure to win.
enum { LEAST_LEAD = 25, MOST_LEAD = 75 };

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
    uint64_t tries;
    Position round[ROUND_TRIES]; // with no stones where a try failed
    int count;                   // for this use
    uint32_t ids[SUITE_OPENINGS];
    Text list;
} Mine;

static bool begins_calmly(const BestLine *line) {
    for (int i = 0; i < least(line->length, CALM_TURNS); i++)
        if (line->turns[i].steps[0].capture != QUIET)
            return false;
    return true;
}

static bool is_sharp(Master *master, const Rules *rules, const Position *position) {
    Game game = game_start(rules, position);
    master_forget(master);
    for (size_t i = 0; i < COUNT_OF(JUDGES); i++) {
        Analysis analysis;
        master_analyse(master, &game, &(Limits){.nodes = JUDGES[i].nodes}, &(MasterPlatform){0},
                       &analysis);
        int lead = abs(analysis.lines[0].score);
        if (lead < LEAST_LEAD - JUDGES[i].slack || lead > MOST_LEAD + JUDGES[i].slack ||
            !begins_calmly(&analysis.lines[0]))
            return false;
    }
    return true;
}

static void try_standoff(uint64_t number, const Masters *masters, void *context) {
    Mine *mine = context;
    Position opening = standoff(mine->rules, mine->use, &(Rng){mine->tries + number});
    mine->round[number] =
        is_sharp(masters->player, mine->rules, &opening) ? opening : (Position){0};
}

// Openings that are alike under a symmetry have the same id.
static void keep_if_new(Mine *mine, const Position *opening) {
    uint32_t id = puzzle_id(opening);
    for (int i = 0; i < mine->count; i++)
        if (mine->ids[i] == id)
            return;
    mine->ids[mine->count++] = id;
    text_printf(&mine->list, "%s\n", position_text(mine->rules, opening).text);
}

static void mine_suite(Mine *mine, Use use) {
    mine->use = use;
    for (mine->count = 0; mine->count < SUITE_OPENINGS; mine->tries += ROUND_TRIES) {
        do_jobs("A round", ROUND_TRIES, try_standoff, mine);
        for (int i = 0; i < ROUND_TRIES && mine->count < SUITE_OPENINGS; i++)
            if (mine->round[i].stones[WHITE])
                keep_if_new(mine, &mine->round[i]);
        fprintf(stderr, "%d of %d openings\n", mine->count, SUITE_OPENINGS);
    }
}

int main(int argc, char **argv) {
    static Mine mine;
    mine.rules = argc == 3 ? rules_named(argv[1]) : NULL;
    if (mine.rules != &TRADITIONAL_RULES && mine.rules != &HOUSE_RULES) {
        fputs("Usage: mine-openings traditional|house OUTPUT\n", stderr);
        return 2;
    }
    mine_suite(&mine, FOR_MEASURING);
    mine_suite(&mine, FOR_LEARNING);
    Error error;
    bool written = file_replace(argv[2], &mine.list, &error);
    if (!written)
        fprintf(stderr, "%s\n", error.message);
    text_free(&mine.list);
    return !written;
}
