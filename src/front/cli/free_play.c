#include "cli/free_play.h"

#include "cli/endgame_options.h"
#include "cli/free_commands.h"
#include "cli/free_view.h"
#include "notation/position_text.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HASH_BYTES = 16 << 20, USUAL_LEVEL = 2, MAX_MINUTES = 600, MAX_INCREMENT_SECONDS = 600 };

static bool sets_up_a_game(const Arguments *arguments) {
    return option_value(arguments, "rules") || option_value(arguments, "opponent") ||
           option_value(arguments, "side") || option_value(arguments, "clock");
}

bool asks_for_free_play(const Arguments *arguments) {
    return sets_up_a_game(arguments) || option_value(arguments, "resume");
}

static bool read_clock(const char *text, TimeControl *control, Error *error) {
    size_t length = strcspn(text, "+");
    uint64_t minutes = 0;
    uint64_t seconds = 0;
    if (!number_read(text, length, MAX_MINUTES, &minutes) || minutes == 0 ||
        (text[length] && !number_read(text + length + 1, strlen(text + length + 1),
                                      MAX_INCREMENT_SECONDS, &seconds)))
        return FAIL(error, "--clock is MINUTES or MINUTES+SECONDS, each up to 600, not '%.40s'",
                    text);
    *control = (TimeControl){(int)minutes * 60000, (int)seconds * 1000};
    return true;
}

static bool read_setup(const Arguments *arguments, FreeGame *game, Error *error) {
    const Rules *rules = &TRADITIONAL_RULES;
    TimeControl control = {0};
    const char *opponent = option_value(arguments, "opponent");
    const char *side = option_value(arguments, "side");
    const char *clock = option_value(arguments, "clock");
    if (sets_up_a_game(arguments) && option_value(arguments, "resume"))
        return FAIL(error, "--resume keeps the game's own rules, players and clock");
    if (side && !side_read(side, &game->player, error))
        return FAIL_AT(error, "--side");
    game->level = opponent && same_word(opponent, "person") ? PERSON : USUAL_LEVEL;
    if ((opponent && game->level != PERSON &&
         !number_parse("--opponent, unless it is person,", opponent, (Range){1, LEVELS},
                       &game->level, error)) ||
        !option_rules(arguments, &rules, error) || (clock && !read_clock(clock, &control, error)))
        return false;
    return free_game_restart(game, rules, control, error);
}

static void reply(Sitting *sitting) {
    const Session *session = &sitting->game.session;
    if (session_view(session).phase != PHASE_COMPUTER)
        return;
    Limits hurry = {0};
    if (is_timed(&session->clocks))
        limits_set_clock(&hurry, session->clocks.left_ms[other_side(sitting->game.player)],
                         session->clocks.control.increment_ms, 0);
    Turn turn = rival_turn(&sitting->rival, &session->game, &hurry, &sitting->rng);
    sitting_play(sitting, (Event){EVENT_TURN, .turn = turn});
}

static void converse(Sitting *sitting, const char *path) {
    FreeGame *game = &sitting->game;
    bool was_over = free_game_is_over(game);
    for (bool shows = true, leaving = false;;) {
        Error error;
        free_game_apply(game, (Event){.kind = EVENT_TICK});
        reply(sitting);
        if (path && !free_game_keep(game, path, &error)) {
            fprintf(stderr, "This game cannot be kept: %s.\n", error.message);
            path = NULL;
        }
        if (free_game_is_over(game) && !was_over)
            free_game_add_to_history(game);
        if (leaving)
            break;
        if (shows)
            print_free_game(game, sitting->flipped);
        was_over = free_game_is_over(game);
        const char *line = console_ask(&sitting->console, "> ");
        free_game_apply(game, (Event){.kind = EVENT_TICK});
        leaving = !line || same_word(line, "quit");
        shows = true;
        // A line typed after the flag fell was meant for a game that is over.
        if (!leaving && free_game_is_over(game) == was_over &&
            !sitting_obey(sitting, line, &shows, &error)) {
            print_refusal(&error);
            shows = free_game_is_over(game) != was_over;
        }
    }
}

// A new game replaces only a file that holds a kept game, and an unfinished one only if told to.
static bool open_kept(Sitting *sitting, const Arguments *arguments, const char *path,
                      Error *error) {
    if (option_value(arguments, "resume"))
        return free_game_restore(&sitting->game, path, error);
    FreeGame old = {0};
    if (access(path, F_OK) != 0)
        return true;
    bool replaceable =
        free_game_restore(&old, path, error) &&
        (free_game_is_over(&old) || old.session.game.length < 2 ||
         console_confirm(&sitting->console, "Give up your unfinished game? (yes/no) ") ||
         FAIL(error, "'fanorona play --resume' goes on with it"));
    session_free(&old.session);
    return replaceable;
}

static bool sit(Sitting *sitting, const Arguments *arguments, Error *error) {
    Text usual = {0};
    const char *path = option_value(arguments, "keep");
    bool ready = true;
    if (!path && (isatty(STDIN_FILENO) || option_value(arguments, "resume")) &&
        (ready = data_path("free-game.fgn", &usual, error)))
        path = usual.data;
    int lock = ready && path ? file_lock(path,
                                         "another terminal is playing the kept game: leave that "
                                         "one, or give this one its own file with --keep FILE",
                                         error)
                             : -1;
    ready = ready && (!path || (lock >= 0 && open_kept(sitting, arguments, path, error)));
    Tablebase *tablebase = ready ? option_tablebase(arguments, error) : NULL;
    Master *master = tablebase ? master_create(HASH_BYTES, 1) : NULL;
    if (master) {
        MasterPlatform platform = {.clock = &SYSTEM_CLOCK};
        sitting->rival =
            (Rival){master, tablebase_tables(tablebase, sitting->game.session.game.rules),
                    &platform, sitting->game.level};
        sitting->flipped = sitting->game.player == BLACK;
        printf("Fanorona, under %s rules. Type help for the commands.\n",
               sitting->game.session.game.rules->name);
        console_catch_signals();
        converse(sitting, path);
        sitting->rival.platform = NULL;
    }
    master_free(master);
    tablebase_close(tablebase);
    file_unlock(lock);
    text_free(&usual);
    return master != NULL;
}

int run_free_play(const Arguments *arguments, uint64_t seed) {
    Sitting sitting = {.rng = {seed}};
    Error error;
    if (!read_setup(arguments, &sitting.game, &error))
        return misuse(arguments, &error);
    bool played = sit(&sitting, arguments, &error);
    session_free(&sitting.game.session);
    console_obey_signal();
    return played ? 0 : refuse(&error);
}
