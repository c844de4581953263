// Plays the master from random endgames against perfect play: as the side that should win, and as
// either side of a draw. It prints any position whose value was not reached.
#include "base/rng.h"
#include "endings_trial.h"
#include "notation/position_text.h"

enum { NODES = 20000 };

// It has the most stones that the tables allow, and no capture due.
static Position random_position(int stones, Rng *rng) {
    for (;;) {
        Position position = {.side = (Side)rng_draw(rng, 2)};
        for (int i = 0; i < stones; i++)
            position.stones[rng_draw(rng, 2)] |=
                point_bit(point_at(rng_draw(rng, MAX_FILES), rng_draw(rng, RANKS)));
        View view = view_of(&TRADITIONAL_RULES, &position);
        if (count_points(view.own ^ view.enemies) == stones && !must_capture(&view) &&
            position_outcome(&TRADITIONAL_RULES, &position).result == UNFINISHED)
            return position;
    }
}

// The defence picks at random among its best turns, so that it is not the master over again.
static bool defend(const EndgameTables *tables, const Game *game, Rng *rng, Turn *turn) {
    RatedTurns rated;
    if (!tables_rate_turns(tables, game, &rated))
        return false;
    int best = 1;
    while (best < rated.count && rated.turns[best].value == rated.turns[0].value)
        best++;
    return turn_between(game->rules, game_position(game), &rated.turns[rng_draw(rng, best)].after,
                        turn);
}

static Result play(Master *master, const EndgameTables *tables, const Position *start, Rng *rng) {
    Game game = game_start(&TRADITIONAL_RULES, start);
    for (bool sound = true; sound && game.outcome.result == UNFINISHED;) {
        Analysis analysis;
        Turn *turn = &analysis.lines[0].turns[0];
        if (game_position(&game)->side == start->side)
            master_think(master, &game, &(Limits){.nodes = NODES}, &(MasterPlatform){0}, &analysis);
        else
            sound = defend(tables, &game, rng, turn);
        sound = sound && game_play(&game, turn);
    }
    Result result = game.outcome.result;
    game_free(&game);
    return result;
}

// -1 if a table is not there.
static int count_reached(Master *master, const EndgameTables *tables, Wdl wdl, uint64_t games) {
    Rng rng = {wdl};
    int reached = 0;
    for (uint64_t played = 0; played < games;) {
        Position start = random_position(tables->stones, &rng);
        Value value = DRAW_VALUE;
        if (!tables_value(tables, &start, PROBE_WDL, &value))
            return -1;
        if (value_wdl(value) != wdl)
            continue;
        played++;
        if (play(master, tables, &start, &rng) == (wdl == WON ? win_for(start.side) : DRAWN))
            reached++;
        else
            puts(position_text(&TRADITIONAL_RULES, &start).text);
    }
    return reached;
}

static bool run_trial(Master *master, const EndgameTables *tables, uint64_t games) {
    master_use_tables(master, tables);
    int won = count_reached(master, tables, WON, games);
    int held = count_reached(master, tables, TIED, games);
    if (won < 0 || held < 0) {
        fprintf(stderr, "table-trial: a table of %d stones is missing\n", tables->stones);
        return false;
    }
    printf("%d stones: %d of %d wins won, %d of %d draws held\n", tables->stones, won, (int)games,
           held, (int)games);
    return true;
}

int main(int argc, char **argv) {
    return endings_trial_run(argc, argv, run_trial);
}
