// Mines the daily run's starts from games between the levels, at most one from a game.
#include "coach/mining.h"
#include "coach/puzzle.h"
#include "engine/score.h"

#include <stdlib.h>

// Enough stones for a real game, and a count that looks as fair as it is.
enum { FEWEST_STONES = 8, MOST_STONES = 16, WIDEST_GAP = 2 };

// Each search must find White from half a stone to two stones ahead. The short ones save time, and
// also turn away a start whose worth hangs on a turn that is hard to see.
static const uint64_t JUDGING_NODES[] = {200, 4000, 60000};

static const Bout BOUT = {.lowest_level = 1, .highest_level = 4, .most_turns = 14};

static bool looks_fair(const Position *position) {
    int white = count_points(position->stones[WHITE]);
    int black = count_points(position->stones[BLACK]);
    return least(white, black) >= FEWEST_STONES && greatest(white, black) <= MOST_STONES &&
           abs(white - black) <= WIDEST_GAP;
}

static bool is_fair(Master *master, const Position *position) {
    Game game = game_start(&HOUSE_RULES, position);
    bool fair = looks_fair(position);
    for (size_t i = 0; fair && i < COUNT_OF(JUDGING_NODES); i++) {
        Analysis analysis;
        master_forget(master);
        master_analyse(master, &game, &(Limits){.nodes = JUDGING_NODES[i]}, &(MasterPlatform){0},
                       &analysis);
        fair = analysis.count > 0 && analysis.lines[0].score >= STONE / 2 &&
               analysis.lines[0].score <= 2 * STONE;
    }
    return fair;
}

static bool try_game(uint64_t number, Master *master, const void *context, Position *start) {
    (void)context;
    // Sparring games of even number are under house rules.
    Game game = sparring_game(master, 2 * number, BOUT);
    bool found = false;
    for (int i = game.length; i > 0 && !found; i--) {
        *start = for_white(&HOUSE_RULES, game_position_at(&game, i));
        start->clock = 0;
        found = is_fair(master, start);
    }
    game_free(&game);
    return found;
}

int main(int argc, char **argv) {
    Mine mine = {&HOUSE_RULES, .attempt = try_game};
    mine_positions(&mine,
                   (int)count_argument(argc == 3 ? argv[1] : NULL, "mine-starts COUNT OUTPUT"));
    return mine_finish(&mine, argv[2]);
}
