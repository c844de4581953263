#include "cli/command.h"

#include "base/unicode.h"
#include "notation/game_text.h"
#include "notation/position_text.h"
#include "streak/streak_game.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

// What getopt_long returns for an operand, and for a command's first option.
enum { OPERAND = 1, FIRST_OPTION = 256 };

// "-" keeps the words in order, and ":" leaves the messages to us. Each digit is an option that
// takes the rest of its word, so that a negative number comes back whole.
#define SHORT_OPTIONS "-:0::1::2::3::4::5::6::7::8::9::"

static void print_help(const Command *command) {
    printf("%s.\n\nUsage: fanorona %s", command->summary, command->name);
    for (int i = 0; i < MAX_OPERANDS && command->operands[i]; i++)
        printf(" %s", command->operands[i]);
    printf(" [options]\n\n");
    for (int i = 0; i < option_count(command); i++) {
        const Option *option = &command->options[i];
        char form[40];
        snprintf(form, sizeof form, "--%s %s", option->name,
                 option->placeholder ? option->placeholder : "");
        printf("  %-24s%s\n", form, option->help);
    }
    printf("\nExample:\n  %s\n", command->example);
}

// `code` is what getopt_long returned for `word`.
static bool take_option(Arguments *arguments, int code, const char *word, Error *error) {
    int index = (code == '?' || code == ':' ? optopt : code) - FIRST_OPTION;
    const Option *option = index < 0 ? NULL : &arguments->command->options[index];
    // Abbreviations are refused, as any new option could break one.
    if (!option || strcspn(word + 2, "=") != strlen(option->name))
        return FAIL(error, "unknown option '%.60s'", word);
    if (arguments->values[index])
        return FAIL(error, "--%s is given twice", option->name);
    if (code == '?')
        return FAIL(error, "--%s takes no value", option->name);
    if (code == ':')
        return FAIL(error, "--%s needs a value, %s", option->name, option->placeholder);
    arguments->values[index] = option->placeholder ? optarg : "";
    return true;
}

// -1 when the command has all its operands.
static int next_operand(const Arguments *arguments) {
    for (int i = 0; i < MAX_OPERANDS && arguments->command->operands[i]; i++)
        if (!arguments->operands[i])
            return i;
    return -1;
}

static bool take_operand(Arguments *arguments, const char *word, Error *error) {
    int index = next_operand(arguments);
    if (index < 0)
        return FAIL(error, "unexpected '%.60s' (a value with spaces needs quotes)", word);
    arguments->operands[index] = word;
    return true;
}

static bool parse(Arguments *arguments, int count, char **words, Error *error) {
    const Command *command = arguments->command;
    struct option options[MAX_OPTIONS + 1] = {0};
    for (int i = 0; i < option_count(command); i++) {
        int value = command->options[i].placeholder ? required_argument : no_argument;
        options[i] = (struct option){command->options[i].name, value, NULL, FIRST_OPTION + i};
    }
    bool good = true;
    while (good) {
        const char *word = words[optind];
        int code = getopt_long(count, words, SHORT_OPTIONS, options, NULL);
        if (code == -1)
            break;
        good = code == OPERAND || is_digit(word[1]) ? take_operand(arguments, word, error)
                                                    : take_option(arguments, code, word, error);
    }
    while (good && optind < count) // the words after "--"
        good = take_operand(arguments, words[optind++], error);
    int missing = next_operand(arguments);
    return good && (missing < 0 || FAIL(error, "%s is missing", command->operands[missing]));
}

int command_main(const Command *command, int count, char **words) {
    for (int i = 1; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) {
            print_help(command);
            return 0;
        }
    }
    Arguments arguments = {.command = command};
    Error error;
    return parse(&arguments, count, words, &error) ? command->run(&arguments)
                                                   : misuse(&arguments, &error);
}

const char *option_value(const Arguments *arguments, const char *name) {
    for (int i = 0; i < option_count(arguments->command); i++)
        if (strcmp(arguments->command->options[i].name, name) == 0)
            return arguments->values[i];
    return NULL;
}

bool number_parse(const char *what, const char *text, Range range, int *number, Error *error) {
    uint64_t value = 0;
    if (!number_read(text, strlen(text), (uint64_t)range.most, &value) || (int)value < range.least)
        return FAIL(error, "%s is a whole number from %d to %d, not '%.40s'", what, range.least,
                    range.most, text);
    *number = (int)value;
    return true;
}

bool option_number(const Arguments *arguments, const char *name, Range range, int *number,
                   Error *error) {
    const char *text = option_value(arguments, name);
    char flag[40];
    snprintf(flag, sizeof flag, "--%s", name);
    return !text || number_parse(flag, text, range, number, error);
}

bool option_rules(const Arguments *arguments, const Rules **rules, Error *error) {
    const char *name = option_value(arguments, "rules");
    return !name || rules_read(name, rules, error) || FAIL_AT(error, "--rules");
}

bool option_seed(const Arguments *arguments, uint64_t *seed, Error *error) {
    const char *text = option_value(arguments, "seed");
    return !text || seed_read(text, seed, error) || FAIL_AT(error, "--seed");
}

bool option_position(const Arguments *arguments, const Rules *rules, Position *position,
                     Error *error) {
    const char *text = option_value(arguments, "position");
    *position = rules->start;
    return !text || position_read(rules, text, position, error) || FAIL_AT(error, "--position");
}

bool option_game(const Arguments *arguments, const Rules *rules, Game *game, Error *error) {
    Position position;
    if (!option_position(arguments, rules, &position, error))
        return false;
    *game = game_start(rules, &position);
    return game_goes_on(game, error) || FAIL_AT(error, "--position");
}

int refuse(const Error *error) {
    fprintf(stderr, "fanorona: %s\n", error->message);
    return EXIT_REFUSED;
}

bool fail_in_file(const char *path, Error *error) {
    return FAIL_AT(error, "%s", strcmp(path, "-") == 0 ? "standard input" : path);
}

int refuse_file(const char *path, Error *error) {
    fail_in_file(path, error);
    return refuse(error);
}

int misuse(const Arguments *arguments, const Error *error) {
    fprintf(stderr, "fanorona: %s\nTry 'fanorona %s --help'.\n", error->message,
            arguments->command->name);
    return EXIT_USAGE;
}

void print_text(const char *text, size_t length) {
    const char *end = text + length;
    for (const char *cursor = text; cursor < end;) {
        const char *start = cursor;
        int32_t character = utf8_next(&cursor, end);
        if (is_printable(character) || character == '\n' || character == '\t')
            continue;
        fwrite(text, 1, (size_t)(start - text), stdout);
        putchar('?');
        text = cursor;
    }
    fwrite(text, 1, (size_t)(end - text), stdout);
}

int print_json(json_t *value) {
    if (!value)
        return refuse(&(Error){.message = OUT_OF_MEMORY});
    json_dumpf(value, stdout, PRINTED_JSON);
    putchar('\n');
    json_decref(value);
    return 0;
}
