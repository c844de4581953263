// The host's commands for the Hall of Fame. Each is safe while the server runs.
#include "base/unicode.h"
#include "cli/command.h"
#include "hall/entry_json.h"
#include "system/system.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

static Store *open_existing(const Arguments *arguments, Error *error) {
    return store_open(option_value(arguments, "db"), false, error);
}

static void print_entry(const Entry *entry, void *context) {
    (void)context;
    Name name = entry->name;
    make_printable(name.text);
    printf("%" PRId64 "\t%" PRId64 "\t%d\t%s\t%s\n", entry->id, entry->rank, entry->streak,
           date_text(entry->grown_ms).text, name.text);
}

static int run_list(const Arguments *arguments) {
    Listing listing = {.limit = -1, .visit = print_entry};
    Error error;
    const char *daily = option_value(arguments, "daily");
    if (!option_number(arguments, "limit", (Range){0, INT_MAX}, &listing.limit, &error) ||
        !option_number(arguments, "season", (Range){1, INT_MAX}, &listing.season, &error) ||
        (daily && !calendar_read(daily, &listing.daily, &error)))
        return misuse(arguments, &error);
    bool json = option_value(arguments, "json");
    if (json) {
        listing.visit = entry_append;
        listing.context = json_array();
    }
    Store *store = open_existing(arguments, &error);
    Totals totals;
    int status = 0;
    if (!store || !store_list(store, &listing, &totals, &error))
        status = refuse(&error);
    else if (json)
        status = print_json(
            json_pack("{sOsI}", "entries", listing.context, "total", (json_int_t)totals.total));
    json_decref(listing.context);
    store_close(store);
    return status;
}

static int run_remove(const Arguments *arguments) {
    int id = 0;
    Error error;
    if (!number_parse("ID", arguments->operands[0], (Range){1, INT_MAX}, &id, &error))
        return misuse(arguments, &error);
    Store *store = open_existing(arguments, &error);
    StoreStatus status = store ? store_remove(store, id, &error) : STORE_FAILED;
    store_close(store);
    if (status == STORE_MISSING)
        error_set(&error, "there is no entry %d", id);
    return status == STORE_DONE ? 0 : refuse(&error);
}

static int run_backup(const Arguments *arguments) {
    Error error;
    Store *store = open_existing(arguments, &error);
    bool copied = store && store_back_up(store, arguments->operands[0], &error);
    store_close(store);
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
    .summary = "Copy the Hall of Fame to a new file, even while it is served",
    .operands = {"FILE"},
    .options = {DATABASE_OPTION},
    .example = "fanorona hall backup hall-copy.db",
    .run = run_backup,
};
