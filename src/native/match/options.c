#include "match/options.h"

#include "base/words.h"
#include "match/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Copies the next line, as Words cuts up what it reads. False at the end.
static bool take_line(const char **text, char line[MAX_PROGRAM_LINE]) {
    if (!**text)
        return false;
    int length = (int)strcspn(*text, "\n");
    snprintf(line, MAX_PROGRAM_LINE, "%.*s", length, *text);
    *text += length + ((*text)[length] == '\n');
    return true;
}

static bool integer_read(const char *text, long long *number) {
    char *end = NULL;
    *number = text ? strtoll(text, &end, 10) : 0;
    return text && end != text && !*end;
}

static bool spin_takes(Words *details, const char *value) {
    long long number = 0;
    long long bound = 0;
    bool takes = integer_read(value, &number);
    for (const char *word = NULL; takes && (word = words_next(details));) {
        bool is_min = strcmp(word, "min") == 0;
        if ((is_min || strcmp(word, "max") == 0) && integer_read(words_next(details), &bound))
            takes = is_min ? number >= bound : number <= bound;
    }
    return takes;
}

static bool combo_takes(Words *details, const char *value) {
    words_until(details, "var");
    for (const char *choice = NULL; *(choice = words_until(details, "var"));)
        if (same_word(choice, value))
            return true;
    return false;
}

// `details` is what follows the word `type`.
static bool check_value(const char *name, const char *value, Words *details, Error *error) {
    char described[200];
    snprintf(described, sizeof described, "%s", details->rest);
    const char *type = words_next(details);
    bool takes = true;
    if (type && strcmp(type, "spin") == 0)
        takes = spin_takes(details, value);
    else if (type && strcmp(type, "combo") == 0)
        takes = combo_takes(details, value);
    else if (type && strcmp(type, "check") == 0)
        takes = same_word(value, "true") || same_word(value, "false");
    return takes || FAIL(error, "%.40s cannot be '%.40s' (%s)", name, value, described);
}

static bool check_option(const char *listed, const char *name, const char *value, Error *error) {
    Text names = {0};
    char line[MAX_PROGRAM_LINE];
    while (take_line(&listed, line)) {
        Words words = {line};
        words_until(&words, "name");
        const char *known = words_until(&words, "type");
        if (same_word(known, name)) {
            text_free(&names);
            return check_value(known, value, &words, error);
        }
        text_printf(&names, "%s%s", names.length ? ", " : "", known);
    }
    error_set(error, "it has no option '%.40s', only %s", name, text_string(&names));
    text_free(&names);
    return false;
}

bool options_check(const Text *listed, const Text *wanted, Error *error) {
    if (listed->failed)
        return FAIL(error, OUT_OF_MEMORY);
    char line[MAX_PROGRAM_LINE];
    for (const char *rest = text_string(wanted); take_line(&rest, line);) {
        Words words = {line};
        words_until(&words, "name");
        const char *name = words_until(&words, "value");
        if (!check_option(text_string(listed), name, words_until(&words, ""), error))
            return false;
    }
    return true;
}
