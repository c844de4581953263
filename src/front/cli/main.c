#include "cli/commands.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static void print_commands(FILE *out) {
    fputs("Fanorona, the board game of Madagascar.\n\nUsage: fanorona COMMAND [options]\n\n", out);
    for (size_t i = 0; COMMANDS[i]; i++)
        fprintf(out, "  %-17s%s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    fputs("\nEvery command has --help. To play in a browser:\n  fanorona serve\n", out);
}

static bool asks_for_help(const char *word) {
    return !strcmp(word, "--help") || !strcmp(word, "-h") || !strcmp(word, "help");
}

static bool begins_with_word(const char *name, const char *word) {
    return strlen(word) == strcspn(name, " ") && strncmp(name, word, strlen(word)) == 0;
}

static int dispatch(int count, char **words) {
    if (count == 0) {
        print_commands(stderr);
        return EXIT_USAGE;
    }
    if (asks_for_help(words[0])) {
        print_commands(stdout);
        return 0;
    }
    if (strcmp(words[0], "--version") == 0) {
        puts("fanorona " FANORONA_VERSION);
        return 0;
    }
    Error error;
    error_set(&error, "unknown command '%.40s'", words[0]);
    for (size_t i = 0; COMMANDS[i]; i++) {
        if (!begins_with_word(COMMANDS[i]->name, words[0]))
            continue;
        const char *second = strchr(COMMANDS[i]->name, ' ');
        if (!second)
            return command_main(COMMANDS[i], count, words);
        if (count > 1 && strcmp(words[1], second + 1) == 0)
            return command_main(COMMANDS[i], count - 1, words + 1);
        if (count > 1 && asks_for_help(words[1]))
            return dispatch(1, words + 1);
        error_set(&error, "%s needs a second word, as in '%s'", words[0], COMMANDS[i]->name);
    }
    fprintf(stderr, "fanorona: %s\nTry 'fanorona --help'.\n", error.message);
    return EXIT_USAGE;
}

int main(int argc, char **argv) {
    int status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    Error error;
    error_set(&error, "cannot write the output: %s", strerror(errno));
    return refuse(&error);
}
