// Gives the master, with no tables, hard endings of seven stones, and counts the turns by which it
// throws away a win or a draw. The tables alone choose the endings, so every build meets the same.
#include "endings_trial.h"
#include "train/starts.h"

enum { STONES = 7, NODES = 10000 };

// An ending is hard if few of its safe-looking turns keep its value, and the others take long to
// tell.
enum { KEEPING_ONE_IN = 4, FEWEST_DISTANCE = 7 };

static bool is_hard(const RatedTurns *rated) {
    Wdl best = value_wdl(rated->turns[0].value);
    int safe_looking = 0;
    int keeping = 0;
    int distance = best == WON ? value_distance(rated->turns[0].value) : 0;
    for (const RatedTurn *turn = rated->turns; turn < rated->turns + rated->count; turn++) {
        View view = view_of(&TRADITIONAL_RULES, &turn->after);
        safe_looking += !must_capture(&view);
        keeping += value_wdl(turn->value) == best;
        if (best == TIED)
            distance = greatest(distance, value_distance(turn->value));
    }
    return keeping * KEEPING_ONE_IN <= safe_looking && distance >= FEWEST_DISTANCE;
}

static bool keeps_value(Master *master, const Game *game, const RatedTurns *rated) {
    Analysis analysis;
    master_forget(master);
    master_think(master, game, &(Limits){.nodes = NODES}, &(MasterPlatform){0}, &analysis);
    Position after = position_after(game->rules, game_position(game), &analysis.lines[0].turns[0]);
    const RatedTurn *turn = rated->turns;
    while (!same_position(&turn->after, &after))
        turn++;
    return value_wdl(turn->value) == value_wdl(rated->turns[0].value);
}

// -1 if the tables are not there.
static int count_thrown(Master *master, const EndgameTables *tables, Wdl wdl, uint64_t positions) {
    Rng rng = {(uint64_t)wdl};
    int thrown = 0;
    while (positions > 0) {
        Position start = scattered_ending(STONES, &rng);
        Game game = game_start(&TRADITIONAL_RULES, &start);
        Value value = DRAW_VALUE;
        RatedTurns rated;
        if (tables->stones < STONES || !tables_value(tables, &start, PROBE_WDL, &value) ||
            (value_wdl(value) == wdl && !tables_rate_turns(tables, &game, &rated)))
            return -1;
        if (value_wdl(value) == wdl && is_hard(&rated)) {
            thrown += !keeps_value(master, &game, &rated);
            positions--;
        }
    }
    return thrown;
}

static bool run_trial(Master *master, const EndgameTables *tables, uint64_t positions) {
    int wins = count_thrown(master, tables, WON, positions / 2);
    int draws = count_thrown(master, tables, TIED, positions - positions / 2);
    if (wins < 0 || draws < 0) {
        fprintf(stderr, "hard-trial: it needs the tables of %d stones\n", STONES);
        return false;
    }
    printf("Thrown away in %d endings: %d wins and %d draws\n", (int)positions, wins, draws);
    return true;
}

int main(int argc, char **argv) {
    return endings_trial_run(argc, argv, run_trial);
}
