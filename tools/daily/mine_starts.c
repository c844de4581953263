// Mines the daily run's starts from games between the levels, at most one from a game. The file is
// the same however many processors make it.
#include "coach/jobs.h"
#include "coach/puzzle.h"
#include "engine/score.h"
#include "notation/position_text.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROUND_GAMES = 4000, MAX_STARTS = 20000 };

// Enough stones for a real game, and a count that looks as fair as it is.
enum { FEWEST_STONES = 8, MOST_STONES = 16, WIDEST_GAP = 2 };

// Each search must find White from half a stone to two stones ahead. The short ones save time, and
// also turn away a start whose worth hangs on a turn that is hard to see.
static const uint64_t JUDGING_NODES[] = {200, 4000, 60000};

static const Bout BOUT = {.lowest_level = 1, .highest_level = 4, .most_turns = 14};

typedef struct {
    uint64_t games;
    Position round[ROUND_GAMES]; // with no stones where a game had no start
    int count;
    uint32_t ids[MAX_STARTS];
    Text list;
} Mine;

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

static void mine_game(uint64_t number, const Masters *masters, void *context) {
    Mine *mine = context;
    // Sparring games of even number are under house rules.
    Game game = sparring_game(masters->player, 2 * (mine->games + number), BOUT);
    mine->round[number] = (Position){0};
    for (int i = game.length; i > 0; i--) {
        Position start = for_white(&HOUSE_RULES, game_position_at(&game, i));
        start.clock = 0;
        if (is_fair(masters->player, &start)) {
            mine->round[number] = start;
            break;
        }
    }
    game_free(&game);
}

// Starts that are alike under a symmetry have the same id.
static void keep_if_new(Mine *mine, const Position *start) {
    uint32_t id = puzzle_id(start);
    for (int i = 0; i < mine->count; i++)
        if (mine->ids[i] == id)
            return;
    mine->ids[mine->count++] = id;
    text_printf(&mine->list, "%s\n", position_text(&HOUSE_RULES, start).text);
}

int main(int argc, char **argv) {
    static Mine mine;
    int wanted = least((int)count_argument(argc == 3 ? argv[1] : NULL, "mine-starts COUNT OUTPUT"),
                       MAX_STARTS);
    for (; mine.count < wanted; mine.games += ROUND_GAMES) {
        do_jobs("A round", ROUND_GAMES, mine_game, &mine);
        for (int i = 0; i < ROUND_GAMES && mine.count < wanted; i++)
            if (mine.round[i].stones[WHITE])
                keep_if_new(&mine, &mine.round[i]);
        Error error;
        if (!file_replace(argv[2], &mine.list, &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
        fprintf(stderr, "%d starts from %d games\n", mine.count, (int)mine.games + ROUND_GAMES);
    }
    return 0;
}
