#include "cli/command.h"
#include "cli/play_view.h"
#include "cli/run_file.h"
#include "notation/turn_text.h"
#include "system/system.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_LINE = 1000 };

typedef struct {
    Run run;
    RunFile file;
    char line[MAX_LINE + 2];
} Table;

// Gives the next line without the space around it, or NULL at the end of the input.
static char *ask(Table *table, const char *prompt) {
    fputs(prompt, stdout);
    fflush(stdout);
    char *line = fgets(table->line, sizeof table->line, stdin);
    if (!line || !isatty(STDIN_FILENO))
        putchar('\n');
    if (!line)
        return NULL;
    size_t length = strlen(line);
    if (length > MAX_LINE && line[length - 1] != '\n') {
        for (int c = 0; c != '\n' && c != EOF;)
            c = getchar();
        fprintf(stderr, "A line is at most %d characters.\n", MAX_LINE);
        length = 0;
    }
    while (length > 0 && strchr(" \t\r\n", line[length - 1]))
        length--;
    line[length] = '\0';
    return line + strspn(line, " \t");
}

// The reply is kept before it is shown.
static void show_and_reply(Table *table, int turns_before) {
    Run *run = &table->run;
    run_file_write(&table->file, run);
    if (run->current.game.length > turns_before)
        print_last_turn(&run->current.game);
    if (run_phase(run) == RUN_OPPONENT_THINKS) {
        Cuts cuts = run->current.cuts;
        Turn reply = opponent_turn(run->current.opponent, game_position(&run->current.game),
                                   &SYSTEM_CLOCK, &cuts);
        run_play_reply(run, &reply, &cuts);
        run_file_write(&table->file, run);
        print_last_turn(&run->current.game);
    }
    print_run(run, table->file.best);
}

static bool save(const Run *run, const char *path, Error *error) {
    if (!*path)
        return FAIL(error, "name a file, as in: save run.fgn");
    if (access(path, F_OK) == 0)
        return FAIL(error, "%s exists already: choose another name", path);
    Text record = {0};
    run_write_record(run, &record);
    bool saved = file_replace(path, &record, error);
    text_free(&record);
    if (saved)
        puts("Saved.");
    return saved;
}

static bool start_again(Table *table, Error *error) {
    Run *run = &table->run;
    bool alive = run_continues(run) || run_phase(run) < RUN_GAME_OVER;
    if (run->streak > 0 && alive) {
        printf("This ends your streak of %d. To keep its record, answer no and type save FILE.\n",
               run->streak);
        const char *answer = ask(table, "Start again? (yes/no) ");
        if (!answer || !(same_word(answer, "yes") || same_word(answer, "y")))
            return true;
    }
    uint64_t seed = 0;
    if (!random_seed(&seed, error))
        return false;
    run_free(run);
    *run = run_start(seed);
    return true;
}

static bool choose(Run *run, const char *word, Error *error) {
    if (same_word(word, "a") || same_word(word, "approach"))
        return run_choose(run, APPROACH);
    if (same_word(word, "w") || same_word(word, "withdraw"))
        return run_choose(run, WITHDRAWAL);
    return (same_word(word, "cancel") && run_cancel_choice(run)) ||
           FAIL(error, "type a to approach, w to withdraw, or cancel");
}

static bool step(Run *run, const char *typed, Error *error) {
    Moment moment = run_moment(run);
    Point first = 0;
    if (!point_read(&HOUSE_RULES, typed, &first))
        return FAIL(error, "'%.40s' is not a step or a command: type help", typed);
    // In a chain, the stone's own point may be left out.
    bool implied = in_chain(&moment) && first != moment.chain.stone && strlen(typed) <= 3;
    char text[MAX_LINE + 8];
    snprintf(text, sizeof text, "%s%s", implied ? point_text(moment.chain.stone).text : "", typed);
    for (char *space = text; (space = strchr(space, ' '));)
        *space = '-';

    Path path;
    if (!path_read(&HOUSE_RULES, text, &path, error))
        return false;
    if (path.length == 1 && path.letters[0] == QUIET &&
        run_step(run, path.points[0], path.points[1]) == NOT_REFUSED)
        return true;
    Turn steps;
    return path_resolve(&HOUSE_RULES, &moment, &path, &steps, error) &&
           (run_play_steps(run, &steps) || FAIL(error, "the game is over"));
}

static bool act(Table *table, const char *line, Error *error) {
    Run *run = &table->run;
    if (same_word(line, "board"))
        return true;
    if (same_word(line, "new"))
        return start_again(table, error);
    if (same_word(line, "next"))
        return run_next_game(run) || FAIL(error, "next comes after a win");
    if (run_phase(run) == RUN_PLAYER_CHOOSES)
        return choose(run, line, error);
    if (same_word(line, "end"))
        return run_end_turn(run) || FAIL(error, "there is no chain to end");
    return step(run, line, error);
}

static void obey(Table *table, const char *line) {
    Error error = {OUT_OF_MEMORY};
    bool done = true;
    int turns_before = table->run.current.game.length;
    if (same_word(line, "help") || same_word(line, "?"))
        print_play_help();
    else if (same_word(line, "moves"))
        print_steps(&table->run);
    else if (strncmp(line, "save", 4) == 0 && (!line[4] || line[4] == ' '))
        done = save(&table->run, line + 4 + strspn(line + 4, " "), &error);
    else if (*line && (done = act(table, line, &error)))
        show_and_reply(table, turns_before);
    if (!done) {
        fflush(stdout);
        fprintf(stderr, "Not done: %s.\n", error.message);
    }
}

static int run_play(const Arguments *arguments) {
    uint64_t seed = 0;
    Error error;
    if (!random_seed(&seed, &error))
        return refuse(&error);
    if (!option_seed(arguments, &seed, &error))
        return misuse(arguments, &error);
    Table table = {.run = run_start(seed), .file.lock = -1};
    const char *path = option_value(arguments, "keep");
    if (path || (isatty(STDIN_FILENO) && !option_value(arguments, "seed")))
        run_file_open(&table.file, path, &table.run);

    puts("Fanorona: win as many games in a row as you can. Type help for the commands.");
    show_and_reply(&table, table.run.current.game.length);
    for (const char *line = NULL; (line = ask(&table, "> ")) && !same_word(line, "quit");)
        obey(&table, line);
    run_file_close(&table.file);
    run_free(&table.run);
    return 0;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .summary = "Play the streak game in the terminal",
    .options = {{"keep", "FILE",
                 "where to keep the run (default: the data folder, unless piped or seeded)"},
                {"seed", "HEX", "the seed, if a new run is started (default: random)"}},
    .example = "fanorona play",
    .run = run_play,
};
