// A command declares its options once. Parsing, usage errors, --help, the man page and the shells'
// completion all follow from that.
#pragma once

#include "base/error.h"
#include "rules/game.h"

#include <jansson.h>

enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };
enum { MAX_OPTIONS = 14, MAX_OPERANDS = 2 };

typedef struct {
    const char *name;        // without the dashes
    const char *placeholder; // NULL for a switch
    const char *help;
} Option;

#define RULES_OPTION                                                                               \
    { "rules", "R", "house, traditional (the default), dimy, telo, vela-white or vela-black" }
#define POSITION_OPTION                                                                            \
    { "position", "P", "the position (default: the start)" }
#define DATABASE_OPTION                                                                            \
    { "db", "FILE", "the site's database (default: hall.db in the data folder)" }
#define THREADS_OPTION                                                                             \
    { "threads", "N", "1 to 256 (default: 1)" }
#define JSON_OPTION                                                                                \
    { "json", NULL, "print JSON" }

typedef struct Command Command;

typedef struct {
    const Command *command;
    const char *values[MAX_OPTIONS];
    const char *operands[MAX_OPERANDS];
} Arguments;

struct Command {
    const char *name; // one word, or two
    const char *summary;
    const char *operands[MAX_OPERANDS]; // their placeholders; each is required
    Option options[MAX_OPTIONS];
    const char *example;
    int (*run)(const Arguments *arguments); // gives the exit status
};

static inline int option_count(const Command *command) {
    int count = 0;
    while (count < MAX_OPTIONS && command->options[count].name)
        count++;
    return count;
}

// Parses a command's words and runs it, once in a process. They are laid out as argv is: the last
// word of the command's name first, and NULL after the end.
int command_main(const Command *command, int count, char **words);

// NULL if the option was not given. A switch that was given is "".
const char *option_value(const Arguments *arguments, const char *name);

typedef struct {
    int least;
    int most;
} Range;

// `what` names the number in the error.
bool number_parse(const char *what, const char *text, Range range, int *number, Error *error);

// Each leaves its result as it is when the option was not given.
bool option_number(const Arguments *arguments, const char *name, Range range, int *number,
                   Error *error);
bool option_rules(const Arguments *arguments, const Rules **rules, Error *error);
bool option_seed(const Arguments *arguments, uint64_t *seed, Error *error);

// Gives the start of `rules` when --position was not given.
bool option_position(const Arguments *arguments, const Rules *rules, Position *position,
                     Error *error);

// The same, as a game that is not over.
bool option_game(const Arguments *arguments, const Rules *rules, Game *game, Error *error);

// Puts the file's name in front of the error, and gives false.
bool fail_in_file(const char *path, Error *error);

// Each prints the error and gives the exit status.
int refuse(const Error *error);
int refuse_file(const char *path, Error *error);
int misuse(const Arguments *arguments, const Error *error);

// Prints lines that may hold a user's text, with '?' for whatever could steer a terminal. A pipe
// gets the same, as it may well end at one.
void print_text(const char *text, size_t length);

// Jansson escapes only ASCII's controls, unless it is told to escape all that is not ASCII.
enum { PRINTED_JSON = JSON_ENSURE_ASCII };

// Prints one line of JSON, releases the value, and gives the exit status.
int print_json(json_t *value);
