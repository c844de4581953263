#include "cli/free_commands.h"

#include "cli/diagram.h"
#include "cli/free_view.h"
#include "notation/position_text.h"
#include "session/saved.h"

#include <stdio.h>

static bool apply(Sitting *sitting, EventKind kind, Side side) {
    return free_game_apply(&sitting->game, (Event){kind, .side = side});
}

static Side mover(const Sitting *sitting) {
    return game_position(&sitting->game.session.game)->side;
}

bool sitting_play(Sitting *sitting, Event event) {
    const Game *game = &sitting->game.session.game;
    int turns = game->length;
    bool played = free_game_apply(&sitting->game, event);
    if (game->length > turns)
        print_free_turn(game);
    return played;
}

static bool step(Sitting *sitting, const char *typed, Error *error) {
    const Rules *rules = sitting->game.session.game.rules;
    Moment moment = session_view(&sitting->game.session).moment;
    Path path;
    Event steps = {.kind = EVENT_STEPS};
    return typed_path(rules, &moment, typed, &path, error) &&
           (free_game_is_over(&sitting->game) ||
            path_resolve(rules, &moment, &path, &steps.turn, error)) &&
           (sitting_play(sitting, steps) || FAIL(error, "the game is over"));
}

static bool end_turn(Sitting *sitting, Error *error) {
    return sitting_play(sitting, (Event){.kind = EVENT_END_TURN}) ||
           FAIL(error, "there is no chain to end");
}

static bool take_back(Sitting *sitting, Error *error) {
    return apply(sitting, EVENT_UNDO, mover(sitting)) || FAIL(error, "there is nothing to undo");
}

static bool play_again(Sitting *sitting, Error *error) {
    return apply(sitting, EVENT_REDO, mover(sitting)) || FAIL(error, "there is nothing to redo");
}

static bool hint(Sitting *sitting, Error *error) {
    (void)error;
    const Session *session = &sitting->game.session;
    Turn turn = rival_hint(&sitting->rival, &session->game);
    printf("%she master would play %s.\n",
           session->chain.length ? "From the start of this turn, t" : "T", turn_text(&turn).text);
    return true;
}

// `who` is a side, or empty for the side to move.
static bool resign(Sitting *sitting, const char *who, Error *error) {
    Side side = mover(sitting);
    if (*who && !side_read(who, &side, error))
        return false;
    if (sitting->game.session.computer == computer_as(side) && !free_game_is_over(&sitting->game))
        return FAIL(error, "you cannot resign for the computer");
    return apply(sitting, EVENT_RESIGN, side) || FAIL(error, "the game is over");
}

static bool offer_draw(Sitting *sitting, Error *error) {
    Side other = other_side(mover(sitting));
    apply(sitting, EVENT_OFFER_DRAW, mover(sitting));
    bool agreed = sitting->game.level == PERSON
                      ? console_confirm(&sitting->console, "Does the other player agree? (yes/no) ")
                      : rival_accepts_draw(&sitting->rival, &sitting->game.session.game, other);
    apply(sitting, agreed ? EVENT_ACCEPT_DRAW : EVENT_DECLINE_DRAW, other);
    return free_game_is_over(&sitting->game) || FAIL(error, "the draw is declined");
}

static bool start(Sitting *sitting, const Rules *rules, Error *error) {
    return free_game_restart(&sitting->game, rules, sitting->game.session.clocks.control, error);
}

static bool start_again(Sitting *sitting, Error *error) {
    const Game *game = &sitting->game.session.game;
    if (!free_game_is_over(&sitting->game) && game->length > 1 &&
        !console_confirm(&sitting->console, "Give up this game? (yes/no) "))
        return FAIL(error, "this game goes on");
    return start(sitting, game->rules->vela ? &TRADITIONAL_RULES : game->rules, error);
}

static bool start_vela(Sitting *sitting, Error *error) {
    const Session *session = &sitting->game.session;
    const Rules *vela = vela_after(session->game.rules, session_view(session).outcome.result);
    return vela ? start(sitting, vela, error)
                : FAIL(error, "a vela follows a defeat under traditional rules");
}

static bool flip(Sitting *sitting, Error *error) {
    (void)error;
    sitting->flipped = !sitting->flipped;
    return true;
}

// Prints the record, or saves it if there is a path.
static bool give_record(const Sitting *sitting, const char *path, Error *error) {
    Text record = {0};
    Record game = session_record(&sitting->game.session);
    record_write(&game, &record);
    bool given = path ? save_new_file(path, &record, false, error)
                      : fputs(text_string(&record), stdout) >= 0;
    text_free(&record);
    return given;
}

bool sitting_obey(Sitting *sitting, const char *line, bool *shows, Error *error) {
    static const struct {
        const char *name;
        bool (*run)(Sitting *sitting, Error *error);
        bool needs_play;
    } COMMANDS[] = {{"end", end_turn, true},     {"hint", hint, true},
                    {"draw", offer_draw, true},  {"undo", take_back, false},
                    {"redo", play_again, false}, {"new", start_again, false},
                    {"vela", start_vela, false}, {"flip", flip, false}};
    *shows = same_word(line, "board");
    Moment moment = session_view(&sitting->game.session).moment;
    if (same_word(line, "list") || command_argument(line, "save"))
        return give_record(sitting, command_argument(line, "save"), error);
    if (same_word(line, "help") || same_word(line, "?")) {
        print_free_help();
        return true;
    }
    if (same_word(line, "moves")) {
        if (free_game_is_over(&sitting->game))
            return FAIL(error, "the game is over");
        print_steps(sitting->game.session.game.rules, &moment);
        return true;
    }
    if (!*line || *shows)
        return true;
    *shows = !same_word(line, "hint");
    if (command_argument(line, "resign"))
        return resign(sitting, command_argument(line, "resign"), error);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (same_word(line, COMMANDS[i].name))
            return COMMANDS[i].needs_play && free_game_is_over(&sitting->game)
                       ? FAIL(error, "the game is over")
                       : COMMANDS[i].run(sitting, error);
    return step(sitting, line, error);
}
