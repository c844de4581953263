// The host's commands over players, names, games, clubs and seasons.
#include "base/unicode.h"
#include "cli/site_database.h"
#include "moderation/orders.h"
#include "moderation/overview.h"
#include "players/name.h"

#include <stdio.h>
#include <string.h>

// What was typed need not be UTF-8: its reader says so, and names it.
static json_t *typed(const char *text) {
    return json_string_nocheck(text ? text : "");
}

static int run_action(const Arguments *arguments) {
    json_t *order =
        json_pack("{sssoso}", "action", strchr(arguments->command->name, ' ') + 1, "subject",
                  typed(arguments->operands[0]), "name", typed(arguments->operands[1]));
    int status = change_database(arguments, host_prepare, host_carry_out, (Call){.body = order});
    json_decref(order);
    return status;
}

static void print_name(const char *state, const json_t *row) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s", json_string_value(json_object_get(row, "name")));
    make_printable(name.text);
    printf("\t%s\t%s\n", state, name.text);
}

static const char *state_of_use(const json_t *use, bool is_player) {
    bool is_hidden = json_is_true(json_object_get(use, "hidden"));
    if (is_player && json_is_true(json_object_get(use, "unrated")))
        return is_hidden ? "hidden,unrated" : "unrated";
    return is_hidden ? "hidden" : "shown";
}

static void print_overview(const json_t *overview) {
    static const char *const WITHHELD[] = {"waiting", "declined", "refused", "takenAway"};
    static const char *const KINDS[] = {"players", "entries", "games", "clubs", "collections"};
    size_t index = 0;
    json_t *row = NULL;
    printf("season\t%d\nhold\t%s\n", (int)json_integer_value(json_object_get(overview, "season")),
           json_is_true(json_object_get(overview, "holds")) ? "on" : "off");
    json_array_foreach(json_object_get(overview, "words"), index, row) {
        printf("word\trefused\t%s\n", json_string_value(row));
    }
    for (size_t i = 0; i < COUNT_OF(WITHHELD); i++) {
        json_array_foreach(json_object_get(overview, WITHHELD[i]), index, row) {
            printf("#%" JSON_INTEGER_FORMAT, json_integer_value(json_object_get(row, "number")));
            print_name(WITHHELD[i], row);
        }
    }
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        json_array_foreach(json_object_get(overview, KINDS[i]), index, row) {
            fputs(json_string_value(json_object_get(row, "subject")), stdout);
            print_name(state_of_use(row, i == 0), row);
        }
    }
    json_array_foreach(json_object_get(overview, "classes"), index, row) {
        char size[24];
        int pupils = (int)json_integer_value(json_object_get(row, "pupils"));
        snprintf(size, sizeof size, "%d pupil%s", pupils, pupils == 1 ? "" : "s");
        fputs(json_string_value(json_object_get(row, "subject")), stdout);
        print_name(size, row);
    }
}

static int run_list(const Arguments *arguments) {
    json_t *query = json_pack("{so}", "find", typed(option_value(arguments, "find")));
    Reply reply = {0};
    Error error;
    int status = 0;
    if (read_database(arguments, host_overview, (Call){.query = query}, &reply, &error))
        status = refuse(&error);
    else if (option_value(arguments, "json"))
        status = print_json(json_incref(reply.json));
    else
        print_overview(reply.json);
    reply_free(&reply);
    json_decref(query);
    return status;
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
    ACTION("rename", "Rename a player, an entry, a club or its member", " entry/42 Soa", "SUBJECT",
           "NAME");
const Command HOST_HIDE_COMMAND =
    ACTION("hide", "Hide a player, an entry, a game, a club, a collection or one name", " entry/42",
           "SUBJECT");
const Command HOST_SHOW_COMMAND =
    ACTION("show", "Show again what was hidden", " entry/42", "SUBJECT");
const Command HOST_UNRATE_COMMAND =
    ACTION("unrate", "Stop rating a player's games, and take them out of the ranking", " player/ID",
           "SUBJECT");
const Command HOST_RATE_COMMAND =
    ACTION("rate", "Rate a player's games again", " player/ID", "SUBJECT");
const Command HOST_DELETE_COMMAND =
    ACTION("delete", "Delete a class, with its pupils and all their work", " class/ID", "SUBJECT");
const Command HOST_REFUSE_COMMAND =
    ACTION("refuse", "Refuse names that hold any of these words, and withhold those in use",
           " 'rude, *worse*'", "WORDS");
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
