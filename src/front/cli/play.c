#include "cli/command.h"
#include "cli/console.h"
#include "cli/diagram.h"
#include "cli/free_play.h"
#include "cli/history.h"
#include "cli/play_view.h"
#include "cli/run_file.h"
#include "notation/turn_text.h"
#include "system/system.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Run run;
    RunFile file;
    Console console;
    int saved_wins; // of this run, in a file of the player's
} Visit;

static void add_to_history(const Run *run) {
    Text record = {0};
    run_write_game(run, NULL, &record);
    history_add(&record, NULL);
    text_free(&record);
}

// The reply is kept before it is shown.
static void show_and_reply(Visit *visit, int turns_before) {
    Run *run = &visit->run;
    run_file_write(&visit->file, run);
    if (run->session.game.length > turns_before)
        print_last_turn(&run->session.game);
    if (run_view(run).phase == PHASE_COMPUTER) {
        Cuts cuts = run->cuts;
        Turn reply =
            opponent_turn(run->opponent, game_position(&run->session.game), &SYSTEM_CLOCK, &cuts);
        run_play_reply(run, &reply, &cuts);
        run_file_write(&visit->file, run);
        print_last_turn(&run->session.game);
    }
    if (run_view(run).phase == PHASE_OVER && run->session.game.length > turns_before)
        add_to_history(run);
    print_run(run, visit->file.best);
}

static bool save(Visit *visit, const char *path, Error *error) {
    const Run *run = &visit->run;
    Text record = {0};
    run_write_record(run, &record);
    bool saved = save_new_file(path, &record, true, error);
    visit->saved_wins = saved ? run->streak : visit->saved_wins;
    text_free(&record);
    return saved;
}

static bool start_again(Visit *visit, Error *error) {
    Run *run = &visit->run;
    bool alive = run_continues(run) || run_view(run).phase != PHASE_OVER;
    if (run->streak > (alive ? 0 : visit->saved_wins)) {
        printf("This %s your streak of %d. To keep its record, answer no and type save FILE.\n",
               alive ? "ends" : "forgets", run->streak);
        if (!console_confirm(&visit->console, "Start again? (yes/no) "))
            return true;
    }
    uint64_t seed = 0;
    if (!random_seed(&seed, error))
        return false;
    if (run->session.game.length > 0 && !run_apply(run, &(Event){EVENT_RESIGN, .side = PLAYER}))
        add_to_history(run);
    visit->saved_wins = 0;
    run_free(run);
    *run = run_start(seed);
    return true;
}

static bool choose(Run *run, const char *word, Error *error) {
    Event event = {EVENT_STEP, .step = run->session.choice};
    if (same_word(word, "a") || same_word(word, "approach"))
        event.step.capture = APPROACH;
    else if (same_word(word, "w") || same_word(word, "withdraw"))
        event.step.capture = WITHDRAWAL;
    else if (same_word(word, "cancel"))
        event.kind = EVENT_CANCEL;
    return !run_apply(run, &event) || FAIL(error, "type a to approach, w to withdraw, or cancel");
}

static bool step(Run *run, const char *typed, Error *error) {
    Moment moment = run_view(run).moment;
    Path path;
    if (!typed_path(&HOUSE_RULES, &moment, typed, &path, error))
        return false;
    if (path.length == 1 && path.letters[0] == QUIET &&
        !run_apply(run,
                   &(Event){EVENT_STEP, .step = {.from = path.points[0], .to = path.points[1]}}))
        return true;
    Event steps = {.kind = EVENT_STEPS};
    return path_resolve(&HOUSE_RULES, &moment, &path, &steps.turn, error) &&
           (!run_apply(run, &steps) || FAIL(error, "the game is over"));
}

static bool act(Visit *visit, const char *line, Error *error) {
    Run *run = &visit->run;
    if (same_word(line, "board"))
        return true;
    if (same_word(line, "new"))
        return start_again(visit, error);
    if (same_word(line, "next"))
        return run_next_game(run) || FAIL(error, "next comes after a win");
    if (run_view(run).phase == PHASE_CHOICE)
        return choose(run, line, error);
    if (same_word(line, "end"))
        return !run_apply(run, &(Event){.kind = EVENT_END_TURN}) ||
               FAIL(error, "there is no chain to end");
    return step(run, line, error);
}

static void obey(Visit *visit, const char *line) {
    Error error = {.message = OUT_OF_MEMORY};
    bool done = true;
    Moment moment = run_view(&visit->run).moment;
    int turns_before = visit->run.session.game.length;
    if (same_word(line, "help") || same_word(line, "?"))
        print_play_help();
    else if (same_word(line, "moves"))
        print_steps(&HOUSE_RULES, &moment);
    else if (command_argument(line, "save"))
        done = save(visit, command_argument(line, "save"), &error);
    else if (*line && (done = act(visit, line, &error)))
        show_and_reply(visit, turns_before);
    if (!done)
        print_refusal(&error);
}

static int run_play(const Arguments *arguments) {
    uint64_t seed = 0;
    Error error;
    if (!random_seed(&seed, &error))
        return refuse(&error);
    if (!option_seed(arguments, &seed, &error))
        return misuse(arguments, &error);
    if (asks_for_free_play(arguments))
        return run_free_play(arguments, seed);
    Visit visit = {.run = run_start(seed), .file.lock = -1};
    const char *path = option_value(arguments, "keep");
    if (path || (isatty(STDIN_FILENO) && !option_value(arguments, "seed")))
        run_file_open(&visit.file, path, &visit.run);

    puts("Fanorona: win as many games in a row as you can. Type help for the commands.");
    show_and_reply(&visit, visit.run.session.game.length);
    for (const char *line = NULL;
         (line = console_ask(&visit.console, "> ")) && !same_word(line, "quit");)
        obey(&visit, line);
    run_file_close(&visit.file);
    run_free(&visit.run);
    return 0;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .summary = "Play in the terminal: the streak game, or free play if a game is set up",
    .options =
        {{"keep", "FILE",
          "where to keep the run or game (default: the data folder, unless piped or seeded)"},
         {"seed", "HEX", "the seed, if a new run is started (default: random)"},
         {"opponent", "WHO", "free play against a level from 1 to 8 (default: 2), or person"},
         RULES_OPTION,
         {"side", "COLOUR", "yours in free play: white (the default) or black"},
         {"clock", "MIN+SEC", "minutes for each side, and seconds added for each turn"},
         {"resume", NULL, "go on with the last game of free play"}},
    .example = "fanorona play --opponent 4 --side black",
    .run = run_play,
};
