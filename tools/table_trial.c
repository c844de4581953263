// Plays the master from random endgames against perfect play: as the side that should win, and as
// either side of a draw. It prints any position whose value was not reached.
#include "base/dice.h"
#include "engine/master.h"
#include "notation/position_text.h"
#include "shelf/shelf.h"

#include <stdio.h>
#include <string.h>

enum { HASH_BYTES = 1 << 20, NODES = 20000, MAX_GAMES = 1000000 };

static void complain(const Error *error, void *context) {
    (void)context;
    fprintf(stderr, "table-trial: %s\n", error->message);
}

// It has the most stones that the tables allow, and no capture due.
static Position random_position(int stones, Dice *dice) {
    for (;;) {
        Position position = {.side = (Side)dice_draw(dice, 2)};
        for (int i = 0; i < stones; i++)
            position.stones[dice_draw(dice, 2)] |=
                point_bit(point_at(dice_draw(dice, MAX_FILES), dice_draw(dice, RANKS)));
        View view = view_of(&TRADITIONAL_RULES, &position);
        if (count_points(view.own ^ view.enemies) == stones && !must_capture(&view) &&
            position_outcome(&TRADITIONAL_RULES, &position).result == UNFINISHED)
            return position;
    }
}

// The defence picks at random among its best turns, so that it is not the master over again.
static bool defend(const Tables *tables, const Game *game, Dice *dice, Turn *turn) {
    RatedTurns rated;
    if (!tables_rate_turns(tables, game, &rated))
        return false;
    int best = 1;
    while (best < rated.count && rated.turns[best].value == rated.turns[0].value)
        best++;
    return turn_between(game->rules, game_position(game), &rated.turns[dice_draw(dice, best)].after,
                        turn);
}

static Result play(Master *master, const Tables *tables, const Position *start, Dice *dice) {
    Game game = game_start(&TRADITIONAL_RULES, start);
    for (bool sound = true; sound && game.outcome.result == UNFINISHED;) {
        Analysis analysis;
        Turn *turn = &analysis.lines[0].turns[0];
        if (game_position(&game)->side == start->side)
            master_think(master, &game, &(Limits){.nodes = NODES}, &(MasterHost){0}, &analysis);
        else
            sound = defend(tables, &game, dice, turn);
        sound = sound && game_play(&game, turn);
    }
    Result result = game.outcome.result;
    game_free(&game);
    return result;
}

static uint64_t count_reached(Master *master, const Tables *tables, Fate fate, uint64_t games) {
    Dice dice = {fate};
    uint64_t reached = 0;
    for (uint64_t played = 0; played < games;) {
        Position start = random_position(tables->stones, &dice);
        Value value = DRAW_VALUE;
        if (!tables_value(tables, &start, FATE, &value))
            break;
        if (value_fate(value) != fate)
            continue;
        played++;
        if (play(master, tables, &start, &dice) == (fate == WON ? win_for(start.side) : DRAWN))
            reached++;
        else
            puts(position_text(&TRADITIONAL_RULES, &start).text);
    }
    return reached;
}

int main(int argc, char **argv) {
    uint64_t games = 0;
    if (argc != 3 || !number_read(argv[2], strlen(argv[2]), MAX_GAMES, &games)) {
        fputs("Usage: table-trial FOLDER GAMES\n", stderr);
        return 2;
    }
    Shelf *shelf = shelf_open(argv[1], complain, NULL);
    Master *master = master_create(HASH_BYTES, 1);
    if (shelf && master) {
        const Tables *tables = shelf_tables(shelf);
        master_use_tables(master, tables);
        int won = (int)count_reached(master, tables, WON, games);
        int held = (int)count_reached(master, tables, TIED, games);
        printf("%d stones: %d of %d wins won, %d of %d draws held\n", tables->stones, won,
               (int)games, held, (int)games);
    }
    master_free(master);
    shelf_close(shelf);
    return !shelf || !master;
}
