#include "ugi/settings.h"

#include "engine/levels.h"
#include "system/system.h"

#include <string.h>

Settings settings_default(void) {
    return (Settings){.rules = &TRADITIONAL_RULES,
                      .hash_mb = DEFAULT_HASH_MB,
                      .threads = 1,
                      .lines = 1,
                      .overhead_ms = USUAL_OVERHEAD_MS,
                      .book = true,
                      .learned = true,
                      .tables = USUAL_TABLES,
                      .proof = NO_PROOF};
}

void settings_describe(Text *out) {
    text_printf(out, "option name Rules type combo default %s", TRADITIONAL_RULES.name);
    for (size_t i = 0; rules_at(i); i++)
        text_printf(out, " var %s", rules_at(i)->name);
    text_printf(out,
                "\noption name Hash type spin default %d min 1 max %d\n"
                "option name Threads type spin default 1 min 1 max %d\n"
                "option name Tables type string default " USUAL_TABLES "\n"
                "option name Proof type string default " NO_PROOF "\n"
                "option name MultiPV type spin default 1 min 1 max %d\n"
                "option name Move Overhead type spin default %d min 0 max %d\n"
                "option name Level type spin default 0 min 0 max %d\n"
                "option name Book type check default true\n"
                "option name Evaluation type combo default learned var learned var handwritten\n",
                DEFAULT_HASH_MB, MAX_HASH_MB, MAX_THREADS, MAX_BEST_LINES, USUAL_OVERHEAD_MS,
                MAX_OVERHEAD_MS, LEVELS);
}

static bool change_number(Words *words, const char *name, int fewest, int most, int *setting,
                          Error *error) {
    uint64_t number = 0;
    if (!words_number(words, name, (uint64_t)fewest, (uint64_t)most, &number, error) ||
        !words_end(words, error))
        return false;
    *setting = (int)number;
    return true;
}

static bool change_either(Words *words, const char *name, const char *yes, const char *no,
                          bool *setting, Error *error) {
    const char *value = words_until(words, "");
    if (!same_word(value, yes) && !same_word(value, no))
        return FAIL(error, "%s is %s or %s, not '%.40s'", name, yes, no, value);
    *setting = same_word(value, yes);
    return true;
}

static bool change_rules(Words *words, Settings *settings, Error *error) {
    const char *value = words_until(words, "");
    const Rules *rules = rules_named(value);
    if (!rules)
        return FAIL(error, "there are no rules named '%.40s'", value);
    settings->rules = rules;
    return true;
}

static const char *path_or(const char *usual, Words *words, const char *name, Error *error) {
    const char *value = words_until(words, "");
    if (strlen(value) > MAX_PATH_BYTES) {
        error_set(error, "%s is at most %d bytes", name, MAX_PATH_BYTES);
        return NULL;
    }
    // Front ends send an empty string as either of these.
    return !*value || strcmp(value, "<empty>") == 0 ? usual : value;
}

static bool change_tables(Words *words, Settings *settings, Error *error) {
    const char *value = path_or(USUAL_TABLES, words, "Tables", error);
    if (!value || (strcmp(value, USUAL_TABLES) != 0 && strcmp(value, NO_TABLES) != 0 &&
                   !folder_check(value, error)))
        return false;
    memcpy(settings->tables, value, strlen(value) + 1);
    settings->times_tables_set++;
    return true;
}

static bool change_proof(Words *words, Settings *settings, Error *error) {
    const char *value = path_or(NO_PROOF, words, "Proof", error);
    if (!value)
        return false;
    memcpy(settings->proof, value, strlen(value) + 1);
    settings->times_proof_set++;
    return true;
}

bool settings_change(Settings *settings, Words *words, Error *error) {
    const char *first = words_next(words);
    if (!first || strcmp(first, "name") != 0)
        return FAIL(error, "expected 'name NAME value VALUE'");
    const char *name = words_until(words, "value");
    if (same_word(name, "Rules"))
        return change_rules(words, settings, error);
    if (same_word(name, "Hash"))
        return change_number(words, "Hash", 1, MAX_HASH_MB, &settings->hash_mb, error);
    if (same_word(name, "Threads"))
        return change_number(words, "Threads", 1, MAX_THREADS, &settings->threads, error);
    if (same_word(name, "Tables"))
        return change_tables(words, settings, error);
    if (same_word(name, "Proof"))
        return change_proof(words, settings, error);
    if (same_word(name, "MultiPV"))
        return change_number(words, "MultiPV", 1, MAX_BEST_LINES, &settings->lines, error);
    if (same_word(name, "Move Overhead"))
        return change_number(words, "Move Overhead", 0, MAX_OVERHEAD_MS, &settings->overhead_ms,
                             error);
    if (same_word(name, "Level"))
        return change_number(words, "Level", 0, LEVELS, &settings->level, error);
    if (same_word(name, "Book"))
        return change_either(words, "Book", "true", "false", &settings->book, error);
    if (same_word(name, "Evaluation"))
        return change_either(words, "Evaluation", "learned", "handwritten", &settings->learned,
                             error);
    return FAIL(error, "there is no option '%.40s'", name);
}
