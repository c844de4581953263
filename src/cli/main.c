#include "base/text.h"
#include "cli/command.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const Command *const COMMANDS[] = {&SERVE_COMMAND, &PLAY_COMMAND,     &MOVES_COMMAND,
                                          &PERFT_COMMAND, &OPPONENT_COMMAND, &REPLAY_COMMAND};

static void print_commands(FILE *out) {
    fputs("Fanorona, the board game of Madagascar.\n\nUsage: fanorona COMMAND [options]\n\n", out);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(out, "  %-13s%s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    fputs("\nEvery command has --help. To play in a browser:\n  fanorona serve\n", out);
}

static int dispatch(int count, char **words) {
    if (count == 0) {
        print_commands(stderr);
        return EXIT_USAGE;
    }
    if (!strcmp(words[0], "--help") || !strcmp(words[0], "-h") || !strcmp(words[0], "help")) {
        print_commands(stdout);
        return 0;
    }
    if (strcmp(words[0], "--version") == 0) {
        puts("fanorona " FANORONA_VERSION);
        return 0;
    }
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcmp(words[0], COMMANDS[i]->name) == 0)
            return command_main(COMMANDS[i], count - 1, words + 1);
    Error error;
    error_set(&error, "unknown command '%.40s'", words[0]);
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
