#include "cli/command.h"

#include "notation/game_text.h"
#include "notation/position_text.h"
#include "streak/streak_game.h"

#include <stdio.h>
#include <string.h>

static int option_index(const Command *command, const char *name, size_t length) {
    for (int i = 0; i < option_count(command); i++)
        if (strlen(command->options[i].name) == length &&
            strncmp(command->options[i].name, name, length) == 0)
            return i;
    return -1;
}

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

// Takes words[*index], and the word after it if that is its value.
static bool parse_option(Arguments *arguments, int count, char **words, int *index, Error *error) {
    const char *word = words[*index];
    size_t length = strcspn(word, "=");
    int found = word[1] == '-' ? option_index(arguments->command, word + 2, length - 2) : -1;
    if (found < 0)
        return FAIL(error, "unknown option '%.60s'", word);
    const Option *option = &arguments->command->options[found];
    if (arguments->values[found])
        return FAIL(error, "--%s is given twice", option->name);
    if (!option->placeholder && word[length])
        return FAIL(error, "--%s takes no value", option->name);
    if (!option->placeholder)
        arguments->values[found] = "";
    else if (word[length])
        arguments->values[found] = word + length + 1;
    else if (*index + 1 < count)
        arguments->values[found] = words[++*index];
    else
        return FAIL(error, "--%s needs a value, %s", option->name, option->placeholder);
    return true;
}

static bool parse(Arguments *arguments, int count, char **words, Error *error) {
    const char *const *expected = arguments->command->operands;
    int operands = 0;
    bool options_ended = false;
    for (int i = 0; i < count; i++) {
        const char *word = words[i];
        if (!options_ended && strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && word[0] == '-' && word[1] && !is_digit(word[1])) {
            if (!parse_option(arguments, count, words, &i, error))
                return false;
        } else if (operands < MAX_OPERANDS && expected[operands]) {
            arguments->operands[operands++] = word;
        } else {
            return FAIL(error, "unexpected '%.60s' (a value with spaces needs quotes)", word);
        }
    }
    return operands == MAX_OPERANDS || !expected[operands] ||
           FAIL(error, "%s is missing", expected[operands]);
}

int command_main(const Command *command, int count, char **words) {
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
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
    int index = option_index(arguments->command, name, strlen(name));
    return index < 0 ? NULL : arguments->values[index];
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

int refuse_file(const char *path, Error *error) {
    error_locate(error, "%s", strcmp(path, "-") == 0 ? "standard input" : path);
    return refuse(error);
}

int misuse(const Arguments *arguments, const Error *error) {
    fprintf(stderr, "fanorona: %s\nTry 'fanorona %s --help'.\n", error->message,
            arguments->command->name);
    return EXIT_USAGE;
}

int print_json(json_t *value) {
    if (!value)
        return refuse(&(Error){OUT_OF_MEMORY});
    json_dumpf(value, stdout, 0);
    putchar('\n');
    json_decref(value);
    return 0;
}
