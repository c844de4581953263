#include "cli/free_commands.h"

#include "cli/diagram.h"
#include "cli/free_view.h"

#include <stdio.h>

bool sitting_play(Sitting *sitting, const Turn *turn, Error *error) {
    FreeGame *game = &sitting->game;
    Side side = game_position(&game->record.game)->side;
    if (!game_play(&game->record.game, turn))
        return FAIL(error, OUT_OF_MEMORY);
    game->chain.length = 0;
    game->left_ms[side] += game->increment_ms;
    sitting->undone_count = 0;
    print_free_turn(game);
    return true;
}

static bool step(Sitting *sitting, const char *typed, Error *error) {
    FreeGame *game = &sitting->game;
    const Rules *rules = game->record.game.rules;
    Moment moment = free_game_moment(game);
    Path path;
    Turn steps;
    if (!typed_path(rules, &moment, typed, &path, error) ||
        (free_game_over(game) && !FAIL(error, "the game is over")) ||
        !path_resolve(rules, &moment, &path, &steps, error))
        return false;
    Turn turn = game->chain;
    for (int i = 0; i < steps.length; i++)
        turn.steps[turn.length++] = steps.steps[i];
    moment = turn_play(rules, &moment, &steps);
    if (!in_chain(&moment))
        return sitting_play(sitting, &turn, error);
    game->chain = turn;
    sitting->undone_count = 0;
    return true;
}

static bool end_turn(Sitting *sitting, Error *error) {
    return sitting->game.chain.length > 0 ? sitting_play(sitting, &sitting->game.chain, error)
                                          : FAIL(error, "there is no chain to end");
}

static void undo_once(Sitting *sitting) {
    FreeGame *game = &sitting->game;
    Game *played = &game->record.game;
    Undone undone = {game->chain, .stated = game->record.stated};
    if (game->record.stated != UNFINISHED) {
        game->record.stated = UNFINISHED;
        // A game taken up again after a loss on time goes on with no clock.
        game->start_ms = game->left_ms[WHITE] && game->left_ms[BLACK] ? game->start_ms : 0;
    } else if (game->chain.length > 0) {
        game->chain.length--;
    } else {
        undone.turn = played->turns[played->length - 1].turn;
        game_take_back(played);
    }
    // When there is no more room, redoing starts afresh from here.
    sitting->undone_count %= MAX_UNDONE;
    sitting->undone[sitting->undone_count++] = undone;
}

static bool undo(Sitting *sitting, Error *error) {
    const FreeGame *game = &sitting->game;
    const Game *played = &game->record.game;
    int computers_first = game->level != PERSON && played->start.side != game->player;
    if (game->record.stated == UNFINISHED && game->chain.length == 0 &&
        played->length <= computers_first)
        return FAIL(error, "there is nothing to undo");
    do
        undo_once(sitting);
    while (computer_to_move(game) && played->length > 0);
    return true;
}

static bool redo(Sitting *sitting, Error *error) {
    FreeGame *game = &sitting->game;
    if (sitting->undone_count == 0)
        return FAIL(error, "there is nothing to redo");
    do {
        const Undone *undone = &sitting->undone[--sitting->undone_count];
        if (undone->turn.length > 0 && !game_play(&game->record.game, &undone->turn))
            return FAIL(error, OUT_OF_MEMORY);
        game->chain = undone->chain;
        game->record.stated = undone->stated;
    } while (computer_to_move(game) && sitting->undone_count > 0);
    return true;
}

static bool hint(Sitting *sitting, Error *error) {
    (void)error;
    Turn turn = rival_hint(&sitting->rival, &sitting->game.record.game);
    printf("%she master would play %s.\n",
           sitting->game.chain.length ? "From the start of this turn, t" : "T",
           turn_text(&turn).text);
    return true;
}

static bool conclude(Sitting *sitting, Result result) {
    sitting->game.record.stated = result;
    sitting->game.chain.length = 0;
    sitting->undone_count = 0;
    return true;
}

static bool resign(Sitting *sitting, Error *error) {
    (void)error;
    return conclude(sitting, win_for(other_side(game_position(&sitting->game.record.game)->side)));
}

static bool offer_draw(Sitting *sitting, Error *error) {
    const FreeGame *game = &sitting->game;
    bool agreed =
        game->level == PERSON
            ? console_confirm(&sitting->console, "Does the other player agree? (yes/no) ")
            : rival_accepts_draw(&sitting->rival, &game->record.game, other_side(game->player));
    return agreed ? conclude(sitting, DRAWN) : FAIL(error, "the draw is declined");
}

static bool start_again(Sitting *sitting, Error *error) {
    FreeGame *game = &sitting->game;
    const Rules *rules = game->record.game.rules;
    if (!free_game_over(game) && game->record.game.length > 1 &&
        !console_confirm(&sitting->console, "Give up this game? (yes/no) "))
        return FAIL(error, "this game goes on");
    free_game_restart(game, rules->vela ? &TRADITIONAL_RULES : rules);
    return conclude(sitting, UNFINISHED);
}

static bool start_vela(Sitting *sitting, Error *error) {
    const Record *record = &sitting->game.record;
    const Rules *vela = vela_after(record->game.rules, record_result(record));
    if (!vela)
        return FAIL(error, "a vela follows a defeat under traditional rules");
    free_game_restart(&sitting->game, vela);
    return conclude(sitting, UNFINISHED);
}

static bool flip(Sitting *sitting, Error *error) {
    (void)error;
    sitting->flipped = !sitting->flipped;
    return true;
}

// Prints the record, or saves it if there is a path.
static bool give_record(const Sitting *sitting, const char *path, Error *error) {
    Text record = {0};
    record_write(&sitting->game.record, &record);
    bool given =
        path ? save_new_file(path, &record, error) : fputs(text_string(&record), stdout) >= 0;
    text_free(&record);
    return given;
}

bool sitting_obey(Sitting *sitting, const char *line, bool *shows, Error *error) {
    static const struct {
        const char *name;
        bool (*run)(Sitting *sitting, Error *error);
        bool needs_play;
    } COMMANDS[] = {
        {"end", end_turn, true},     {"hint", hint, true},        {"resign", resign, true},
        {"draw", offer_draw, true},  {"undo", undo, false},       {"redo", redo, false},
        {"new", start_again, false}, {"vela", start_vela, false}, {"flip", flip, false}};
    *shows = same_word(line, "board");
    Moment moment = free_game_moment(&sitting->game);
    if (same_word(line, "list") || command_argument(line, "save"))
        return give_record(sitting, command_argument(line, "save"), error);
    if (same_word(line, "help") || same_word(line, "?")) {
        print_free_help();
        return true;
    }
    if (same_word(line, "moves")) {
        if (free_game_over(&sitting->game))
            return FAIL(error, "the game is over");
        print_steps(sitting->game.record.game.rules, &moment);
        return true;
    }
    if (!*line || *shows)
        return true;
    *shows = !same_word(line, "hint");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (same_word(line, COMMANDS[i].name))
            return COMMANDS[i].needs_play && free_game_over(&sitting->game)
                       ? FAIL(error, "the game is over")
                       : COMMANDS[i].run(sitting, error);
    return step(sitting, line, error);
}
