#include "cli/free_play.h"

#include "cli/free_commands.h"
#include "cli/free_view.h"
#include "cli/history.h"
#include "cli/table_options.h"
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

static bool read_clock(const char *text, FreeGame *game, Error *error) {
    size_t length = strcspn(text, "+");
    uint64_t minutes = 0;
    uint64_t seconds = 0;
    if (!number_read(text, length, MAX_MINUTES, &minutes) || minutes == 0 ||
        (text[length] && !number_read(text + length + 1, strlen(text + length + 1),
                                      MAX_INCREMENT_SECONDS, &seconds)))
        return FAIL(error, "--clock is MINUTES or MINUTES+SECONDS, each up to 600, not '%.40s'",
                    text);
    game->start_ms = (int)minutes * 60000;
    game->increment_ms = (int)seconds * 1000;
    return true;
}

static bool read_setup(const Arguments *arguments, FreeGame *game, Error *error) {
    const Rules *rules = &TRADITIONAL_RULES;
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
        !option_rules(arguments, &rules, error) || (clock && !read_clock(clock, game, error)))
        return false;
    free_game_restart(game, rules);
    return true;
}

// Takes the time since `started_ms` from the side to move, which loses if it has none left.
static void charge_clock(FreeGame *game, double started_ms) {
    Side side = game_position(&game->record.game)->side;
    if (game->start_ms == 0 || game->record.game.length == 0 || free_game_over(game))
        return;
    double left = game->left_ms[side] - (monotonic_ms() - started_ms);
    game->left_ms[side] = left > 0 ? (int)left : 0;
    if (game->left_ms[side] == 0) {
        game->record.stated = win_for(other_side(side));
        game->chain.length = 0;
    }
}

static void reply(Sitting *sitting) {
    FreeGame *game = &sitting->game;
    if (free_game_over(game) || !computer_to_move(game))
        return;
    Limits hurry = {0};
    if (game->start_ms > 0)
        limits_set_clock(&hurry, game->left_ms[other_side(game->player)], game->increment_ms, 0);
    double started_ms = monotonic_ms();
    Turn turn = rival_turn(&sitting->rival, &game->record.game, &hurry, &sitting->rng);
    charge_clock(game, started_ms);
    Error error;
    if (!free_game_over(game) && !sitting_play(sitting, &turn, &error))
        print_refusal(&error);
}

// Undo and redo bring the same ending round again. `last` is the record that was added before.
static void add_to_history(const FreeGame *game, Text *last) {
    Text record = {0};
    record_write(&game->record, &record);
    if (strcmp(text_string(&record), text_string(last)) != 0)
        history_add(&record);
    text_free(last);
    *last = record;
}

static void converse(Sitting *sitting, const char *path) {
    FreeGame *game = &sitting->game;
    bool was_over = free_game_over(game);
    Text last_added = {0};
    for (bool shows = true, leaving = false;;) {
        Error error;
        reply(sitting);
        if (path && shows && !free_game_keep(game, path, &error)) {
            fprintf(stderr, "This game cannot be kept: %s.\n", error.message);
            path = NULL;
        }
        if (free_game_over(game) && !was_over)
            add_to_history(game, &last_added);
        if (leaving)
            break;
        if (shows)
            print_free_game(game, sitting->flipped);
        was_over = free_game_over(game);
        double asked_ms = monotonic_ms();
        const char *line = console_ask(&sitting->console, "> ");
        charge_clock(game, asked_ms);
        leaving = !line || same_word(line, "quit");
        shows = true;
        if (!leaving && free_game_over(game) == was_over &&
            !sitting_obey(sitting, line, &shows, &error)) {
            print_refusal(&error);
            shows = false;
        }
    }
    text_free(&last_added);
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
        (free_game_over(&old) || old.record.game.length < 2 ||
         console_confirm(&sitting->console, "Give up your unfinished game? (yes/no) ") ||
         FAIL(error, "'fanorona play --resume' goes on with it"));
    record_free(&old.record);
    return replaceable;
}

static bool sit(Sitting *sitting, const Arguments *arguments, Error *error) {
    Text usual = {0};
    const char *path = option_value(arguments, "keep");
    bool ready = true;
    if (!path && (isatty(STDIN_FILENO) || option_value(arguments, "resume")) &&
        (ready = data_path("free-game.fgn", &usual, error)))
        path = usual.data;
    ready = ready && (!path || open_kept(sitting, arguments, path, error));
    Tablebase *tablebase = ready ? option_tablebase(arguments, error) : NULL;
    Master *master = tablebase ? master_create(HASH_BYTES, 1) : NULL;
    if (master) {
        MasterHost host = {.clock = &SYSTEM_CLOCK};
        sitting->rival = (Rival){master, tablebase_tables(tablebase), &host, sitting->game.level};
        sitting->flipped = sitting->game.player == BLACK;
        printf("Fanorona, under %s rules. Type help for the commands.\n",
               sitting->game.record.game.rules->name);
        converse(sitting, path);
        sitting->rival.host = NULL;
    }
    master_free(master);
    tablebase_close(tablebase);
    text_free(&usual);
    return master != NULL;
}

int run_free_play(const Arguments *arguments, uint64_t seed) {
    Sitting sitting = {.rng = {seed}};
    Error error;
    if (!read_setup(arguments, &sitting.game, &error))
        return misuse(arguments, &error);
    bool played = sit(&sitting, arguments, &error);
    record_free(&sitting.game.record);
    return played ? 0 : refuse(&error);
}
