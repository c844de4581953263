// What both of the terminal's games read from the player.
#pragma once

#include "base/text.h"
#include "notation/turn_text.h"

enum { MAX_TYPED = 1000 };

typedef struct {
    char line[MAX_TYPED + 2];
} Console;

// Gives the next line without the space around it, or NULL at the end of the input.
char *console_ask(Console *console, const char *prompt);

// From now on Ctrl-C, a hang-up or a kill ends the input, so that the game can be kept first.
void console_catch_signals(void);

// If one of those came, ends the program as it would have.
void console_obey_signal(void);

bool console_confirm(Console *console, const char *prompt);

// What follows `command` in a line, or NULL if the line is not that command.
const char *command_argument(const char *line, const char *command);

// Reads steps as people type them: with spaces for dashes, and in a chain without the first point.
bool typed_path(const Rules *rules, const Moment *moment, const char *typed, Path *path,
                Error *error);

// Writes a record to a file that must not exist yet, and says so. One that holds a seed is private.
bool save_new_file(const char *path, const Text *record, bool has_seed, Error *error);

void print_refusal(const Error *error);
