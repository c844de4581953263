#include "cli/console.h"

#include "system/system.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static volatile sig_atomic_t caught;

static void note_signal(int number) {
    caught = number;
}

void console_catch_signals(void) {
    static const int SIGNALS[] = {SIGINT, SIGHUP, SIGTERM};
    // With no SA_RESTART the read is cut short. A second signal ends the program at once.
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESETHAND};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i], &action, NULL);
}

void console_obey_signal(void) {
    fflush(stdout);
    if (caught)
        raise(caught);
}

char *console_ask(Console *console, const char *prompt) {
    fputs(prompt, stdout);
    fflush(stdout);
    char *line = caught ? NULL : fgets(console->line, sizeof console->line, stdin);
    if (!line || !isatty(STDIN_FILENO))
        putchar('\n');
    if (!line)
        return NULL;
    size_t length = strlen(line);
    if (length > MAX_TYPED && line[length - 1] != '\n') {
        for (int c = 0; c != '\n' && c != EOF;)
            c = getchar();
        fprintf(stderr, "A line is at most %d characters.\n", MAX_TYPED);
        length = 0;
    }
    while (length > 0 && strchr(" \t\r\n", line[length - 1]))
        length--;
    line[length] = '\0';
    return line + strspn(line, " \t");
}

bool console_confirm(Console *console, const char *prompt) {
    const char *answer = console_ask(console, prompt);
    return answer && (same_word(answer, "yes") || same_word(answer, "y"));
}

const char *command_argument(const char *line, const char *command) {
    size_t length = strlen(command);
    if (strncasecmp(line, command, length) != 0 || (line[length] && line[length] != ' '))
        return NULL;
    return line + length + strspn(line + length, " ");
}

bool typed_path(const Rules *rules, const Moment *moment, const char *typed, Path *path,
                Error *error) {
    Point first = 0;
    if (!point_read(rules, typed, &first))
        return FAIL(error, "'%.40s' is not a step or a command: type help", typed);
    bool implied = in_chain(moment) && first != moment->chain.stone && strlen(typed) <= 3;
    char text[MAX_TYPED + 8];
    snprintf(text, sizeof text, "%s%s", implied ? point_text(moment->chain.stone).text : "", typed);
    for (char *space = text; (space = strchr(space, ' '));)
        *space = '-';
    return path_read(rules, text, path, error);
}

bool save_new_file(const char *path, const Text *record, bool has_seed, Error *error) {
    if (!*path)
        return FAIL(error, "name a file, as in: save game.fgn");
    if (access(path, F_OK) == 0)
        return FAIL(error, "%s exists already: choose another name", path);
    return (has_seed ? file_replace_private : file_replace)(path, record, error) &&
           puts("Saved.") >= 0;
}

void print_refusal(const Error *error) {
    fflush(stdout);
    fprintf(stderr, "Not done: %s.\n", error->message);
}
