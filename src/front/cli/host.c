// The host's commands over names, games, clubs and seasons. Each is safe while the server runs.
#include "base/unicode.h"
#include "cli/command.h"
#include "hall/store.h"
#include "moderation/actions.h"
#include "moderation/overview.h"
#include "store/database.h"

#include <stdio.h>
#include <string.h>

static int run_action(const Arguments *arguments) {
    const char *const *operands = arguments->operands;
    HostOrder order = {strchr(arguments->command->name, ' ') + 1, operands[0] ? operands[0] : "",
                       operands[1] ? operands[1] : ""};
    Error error;
    Store *store = store_open(option_value(arguments, "db"), false, &error);
    Denial denial = store && database_run(store_database(store), "BEGIN IMMEDIATE", &error)
                        ? host_act(store_database(store), &order, &error)
                        : DENIED_STORE;
    bool done = !denial && database_run(store_database(store), "COMMIT", &error);
    store_close(store);
    return done ? 0 : denial == DENIED_MALFORMED ? misuse(arguments, &error) : refuse(&error);
}

static void print_name(const char *state, const json_t *row) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s", json_string_value(json_object_get(row, "name")));
    make_printable(name.text);
    printf("\t%s\t%s\n", state, name.text);
}

static void print_overview(const json_t *overview) {
    static const char *const UNAPPROVED[] = {"waiting", "declined"};
    static const char *const KINDS[] = {"entries", "games", "clubs"};
    size_t index = 0;
    json_t *row = NULL;
    printf("season\t%d\nhold\t%s\n", (int)json_integer_value(json_object_get(overview, "season")),
           json_is_true(json_object_get(overview, "holds")) ? "on" : "off");
    json_array_foreach(json_object_get(overview, "words"), index, row) {
        printf("word\trefused\t%s\n", json_string_value(row));
    }
    for (size_t i = 0; i < COUNT_OF(UNAPPROVED); i++) {
        json_array_foreach(json_object_get(overview, UNAPPROVED[i]), index, row) {
            printf("#%" JSON_INTEGER_FORMAT, json_integer_value(json_object_get(row, "number")));
            print_name(UNAPPROVED[i], row);
        }
    }
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        json_array_foreach(json_object_get(overview, KINDS[i]), index, row) {
            fputs(json_string_value(json_object_get(row, "subject")), stdout);
            print_name(json_is_true(json_object_get(row, "hidden")) ? "hidden" : "shown", row);
        }
    }
}

static int run_list(const Arguments *arguments) {
    const char *find = option_value(arguments, "find");
    Error error;
    json_t *overview = NULL;
    Store *store = store_open(option_value(arguments, "db"), false, &error);
    bool read = store && !host_overview(store_database(store), find ? find : "", &overview, &error);
    store_close(store);
    if (!read)
        return refuse(&error);
    if (option_value(arguments, "json"))
        return print_json(overview);
    print_overview(overview);
    json_decref(overview);
    return 0;
}

const Command HOST_LIST_COMMAND = {
    .name = "host list",
    .summary = "List the settings, the names that wait, and the latest names in use",
    .options = {DATABASE_OPTION,
                {"find", "TEXT", "only the names in use that hold this"},
                JSON_OPTION},
    .example = "fanorona host list --find rabe",
    .run = run_list,
};

#define ACTION(word, about, words, ...)                                                            \
    {                                                                                              \
        .name = "host " word, .summary = (about), .operands = {__VA_ARGS__},                       \
        .options = {DATABASE_OPTION}, .example = "fanorona host " word words, .run = run_action    \
    }

const Command HOST_RENAME_COMMAND =
    ACTION("rename", "Rename an entry, a game's player, a club or its member", " entry/42 Soa",
           "SUBJECT", "NAME");
const Command HOST_HIDE_COMMAND =
    ACTION("hide", "Hide an entry, a game or a club, without deleting it", " entry/42", "SUBJECT");
const Command HOST_SHOW_COMMAND =
    ACTION("show", "Show again what was hidden", " entry/42", "SUBJECT");
const Command HOST_REFUSE_COMMAND =
    ACTION("refuse", "Refuse new names that hold any of these words", " 'rude, *worse*'", "WORDS");
const Command HOST_ALLOW_COMMAND =
    ACTION("allow", "Take words off the refused list", " rude", "WORDS");
const Command HOST_HOLD_COMMAND =
    ACTION("hold", "Show new names only once they are approved, or stop that", " on", "on|off");
const Command HOST_APPROVE_COMMAND =
    ACTION("approve", "Approve a name, or all that wait", " 12", "NUMBER|all");
const Command HOST_DECLINE_COMMAND =
    ACTION("decline", "Decline a name, or all that wait", " 12", "NUMBER|all");
const Command HOST_NEW_SEASON_COMMAND =
    ACTION("new-season", "Start an empty Hall of Fame, and keep the old one", "", NULL);
