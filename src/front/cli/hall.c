// The host's commands for the Hall of Fame.
#include "base/unicode.h"
#include "cli/site_database.h"
#include "hall/entries.h"
#include "hall/runs.h"
#include "system/system.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

static void print_entry(const Entry *entry, void *context) {
    (void)context;
    Name name = entry->name;
    make_printable(name.text);
    printf("%" PRId64 "\t%" PRId64 "\t%d\t%s\t%s\n", entry->id, entry->rank, entry->streak,
           date_text(entry->grown_ms).text, name.text);
}

// It is carried the listing. With no JSON array to fill, it prints each entry.
static Denial list_entries(const Call *call, Reply *reply, Error *error) {
    (void)error;
    json_t *entries = json_object_get(reply->json, "entries");
    Totals totals = entries_list(call->store, *(const Listing *)reply->carried,
                                 entries ? entry_append : print_entry, entries);
    json_object_set_new(reply->json, "total", json_integer(totals.total));
    return GRANTED;
}

static int run_list(const Arguments *arguments) {
    Listing listing = {.limit = -1};
    Error error;
    const char *daily = option_value(arguments, "daily");
    if (!option_number(arguments, "limit", (Range){0, INT_MAX}, &listing.limit, &error) ||
        !option_number(arguments, "season", (Range){1, INT_MAX}, &listing.season, &error) ||
        (daily && !calendar_read(daily, &listing.daily, &error)))
        return misuse(arguments, &error);
    bool is_json = option_value(arguments, "json");
    Reply reply = {is_json ? json_pack("{s[]}", "entries") : NULL, .carried = &listing};
    int status = read_database(arguments, list_entries, (Call){0}, &reply, &error) ? refuse(&error)
                 : is_json ? print_json(json_incref(reply.json))
                           : 0;
    reply_free(&reply);
    return status;
}

static int run_remove(const Arguments *arguments) {
    Error error;
    if (!number_parse("ID", arguments->operands[0], (Range){1, INT_MAX}, &(int){0}, &error))
        return misuse(arguments, &error);
    return change_database(arguments, NULL, hall_remove_entry,
                           (Call){.id = arguments->operands[0]});
}

static int run_backup(const Arguments *arguments) {
    Database database;
    Error error;
    bool copied = open_database(arguments, TO_COPY, &database, &error) &&
                  store_back_up(database.store, arguments->operands[0], &error);
    database_close(&database);
    return copied ? 0 : refuse(&error);
}

const Command HALL_LIST_COMMAND = {
    .name = "hall list",
    .summary = "List the Hall of Fame: id, rank, streak, date and name",
    .options = {DATABASE_OPTION,
                {"limit", "N", "only the first N (default: all)"},
                {"daily", "DATE", "the daily runs of a date, such as 2026-12-25"},
                {"season", "N", "an earlier season's (default: the present one's)"},
                JSON_OPTION},
    .example = "fanorona hall list --limit 10",
    .run = run_list,
};

const Command HALL_REMOVE_COMMAND = {
    .name = "hall remove",
    .summary = "Remove an entry from the Hall of Fame",
    .operands = {"ID"},
    .options = {DATABASE_OPTION},
    .example = "fanorona hall remove 42",
    .run = run_remove,
};

const Command HALL_BACKUP_COMMAND = {
    .name = "hall backup",
    .summary = "Copy the site's whole database to a new file, even while it is served",
    .operands = {"FILE"},
    .options = {DATABASE_OPTION},
    .example = "fanorona hall backup hall-copy.db",
    .run = run_backup,
};
