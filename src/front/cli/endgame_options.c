#include "cli/endgame_options.h"

#include "system/system.h"

bool option_table_rules(const Arguments *arguments, const Rules **rules, Error *error) {
    *rules = &TRADITIONAL_RULES;
    return option_rules(arguments, rules, error) &&
           (*rules == &TRADITIONAL_RULES || *rules == &HOUSE_RULES ||
            FAIL(error, "--rules: there are tables for traditional and house, not %s",
                 (*rules)->name));
}

bool option_checkpoint(const Arguments *arguments, int *seconds, Error *error) {
    return option_number(arguments, "checkpoint", (Range){0, 24 * 60 * 60}, seconds, error);
}

const char *rules_flag(const Rules *rules) {
    return rules == &HOUSE_RULES ? " --rules house" : "";
}

bool option_folder(const Arguments *arguments, Text *folder, Error *error) {
    const char *named = option_value(arguments, "dir");
    if (!named)
        return tablebase_usual_folder(folder, error);
    text_append(folder, named);
    return (*named || FAIL(error, "--dir is empty")) &&
           (!folder->failed || FAIL(error, OUT_OF_MEMORY));
}

bool option_optional_folder(const Arguments *arguments, Text *folder, Error *error) {
    bool known = option_folder(arguments, folder, error);
    return !option_value(arguments, "dir") || (known && folder_check(folder->data, error));
}

static void complain(const Error *error, void *context) {
    (void)context;
    refuse(error);
}

Tablebase *option_tablebase(const Arguments *arguments, Error *error) {
    Text folder = {0};
    Tablebase *tablebase = NULL;
    if (option_optional_folder(arguments, &folder, error)) {
        tablebase = tablebase_open(folder.data, complain, NULL);
        error_set(error, OUT_OF_MEMORY);
    }
    text_free(&folder);
    return tablebase;
}

const char *wdl_name(Wdl wdl) {
    return wdl == WON ? "win" : wdl == LOST ? "loss" : "draw";
}
