#include "ugi/settings.h"

#include "engine/master.h"
#include "system/system.h"

#include <string.h>

Settings settings_default(void) {
    return (Settings){.rules = &TRADITIONAL_RULES,
                      .hash_mb = DEFAULT_HASH_MB,
                      .threads = 1,
                      .lines = 1,
                      .book = true,
                      .learned = true};
}

void settings_describe(Text *out) {
    text_printf(out, "option name Rules type combo default %s", TRADITIONAL_RULES.name);
    for (size_t i = 0; rules_at(i); i++)
        text_printf(out, " var %s", rules_at(i)->name);
    text_printf(out,
                "\noption name Hash type spin default %d min 1 max %d\n"
                "option name Threads type spin default 1 min 1 max %d\n"
                "option name MultiPV type spin default 1 min 1 max %d\n"
                "option name Book type check default true\n"
                "option name Evaluation type combo default learned var learned var handwritten\n",
                DEFAULT_HASH_MB, MAX_HASH_MB, MAX_THREADS, MAX_BEST_LINES);
}

static bool set_number(Words *words, const char *name, int most, int *setting, Error *error) {
    uint64_t number = 0;
    if (!words_number(words, name, 1, (uint64_t)most, &number, error) || !words_end(words, error))
        return false;
    *setting = (int)number;
    return true;
}

static bool set_either(Words *words, const char *name, const char *yes, const char *no,
                       bool *setting, Error *error) {
    const char *value = words_until(words, "");
    if (!same_word(value, yes) && !same_word(value, no))
        return FAIL(error, "%s is %s or %s, not '%.40s'", name, yes, no, value);
    *setting = same_word(value, yes);
    return true;
}

static bool set_rules(Words *words, Settings *settings, Error *error) {
    const char *value = words_until(words, "");
    const Rules *rules = rules_named(value);
    if (!rules)
        return FAIL(error, "there are no rules named '%.40s'", value);
    settings->rules = rules;
    return true;
}

bool settings_change(Settings *settings, Words *words, Error *error) {
    const char *first = words_next(words);
    if (!first || strcmp(first, "name") != 0)
        return FAIL(error, "expected 'name NAME value VALUE'");
    const char *name = words_until(words, "value");
    if (same_word(name, "Rules"))
        return set_rules(words, settings, error);
    if (same_word(name, "Hash"))
        return set_number(words, "Hash", MAX_HASH_MB, &settings->hash_mb, error);
    if (same_word(name, "Threads"))
        return set_number(words, "Threads", MAX_THREADS, &settings->threads, error);
    if (same_word(name, "MultiPV"))
        return set_number(words, "MultiPV", MAX_BEST_LINES, &settings->lines, error);
    if (same_word(name, "Book"))
        return set_either(words, "Book", "true", "false", &settings->book, error);
    if (same_word(name, "Evaluation"))
        return set_either(words, "Evaluation", "learned", "handwritten", &settings->learned, error);
    return FAIL(error, "there is no option '%.40s'", name);
}
