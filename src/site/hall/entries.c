#include "hall/entries.h"

#include "system/system.h"

#include <stdio.h>

#define ENTRIES                                                                                    \
    "SELECT entries.*, name, is_withheld, accounts.id AS account, bot FROM entries"                \
    " JOIN public_names USING (player) LEFT JOIN accounts USING (player)"
#define IN_LIST "daily = ?1 AND season = ?2 AND hidden = 0"

static void read_entry(SqlRow *row, Entry *entry) {
    entry->id = row_int64(row, "id");
    entry->grown_ms = row_int64(row, "grown");
    entry->streak = row_int(row, "streak");
    entry->daily = row_int(row, "daily");
    entry->season = row_int(row, "season");
    entry->is_hidden = row_int(row, "hidden");
    entry->is_held = row_int(row, "is_withheld");
    entry->is_bots = row_int(row, "bot");
    entry->account = id_of(row_text(row, "account"));
    snprintf(entry->name.text, sizeof entry->name.text, "%s", row_text(row, "name"));
}

Denial entry_load(Store *store, int64_t id, Entry *entry, Error *error) {
    SqlRow *row = QUERY(store, ENTRIES " WHERE entries.id = ?1", sql_int(id));
    read_entry(row, entry);
    return row ? GRANTED : DENY(DENIED_MISSING, error, "there is no such entry");
}

void entry_rank(Store *store, Entry *entry) {
    entry->rank = QUERY_INT(store,
                            "SELECT 1 + (SELECT count(*) FROM entries WHERE " IN_LIST
                            " AND streak > ?3) + (SELECT count(*) FROM entries WHERE " IN_LIST
                            " AND streak = ?3 AND (grown, id) < (?4, ?5))",
                            sql_int(entry->daily), sql_int(entry->season), sql_int(entry->streak),
                            sql_int(entry->grown_ms), sql_int(entry->id));
}

json_t *entry_json(const Entry *entry) {
    CalendarText daily = calendar_text(entry->daily);
    return json_pack("{sI sI ss si ss ss* so* so* ss* so*}", "id", (json_int_t)entry->id, "rank",
                     (json_int_t)entry->rank, "name", entry->name.text, "streak", entry->streak,
                     "date", date_text(entry->grown_ms).text, "daily",
                     entry->daily ? daily.text : NULL, "held", entry->is_held ? json_true() : NULL,
                     "hidden", entry->is_hidden ? json_true() : NULL, "player",
                     entry->account.text[0] ? entry->account.text : NULL, "bot",
                     entry->is_bots ? json_true() : NULL);
}

void entry_append(const Entry *entry, void *array) {
    json_array_append_new(array, entry_json(entry));
}

Totals entries_list(Store *store, Listing listing, EntryVisitor *visit, void *context) {
    Totals totals = {.seasons = (int)QUERY_INT(store, "SELECT season FROM hosting")};
    SqlValue daily = sql_int(listing.daily);
    SqlValue season = sql_int(listing.daily ? 1 : listing.season ? listing.season : totals.seasons);
    SqlValue since = sql_int(listing.since_ms);
    totals.total =
        QUERY_INT(store, "SELECT count(*) FROM entries WHERE " IN_LIST " AND grown >= ?3", daily,
                  season, since);
    totals.oldest_ms =
        QUERY_INT(store, "SELECT min(grown) FROM entries WHERE " IN_LIST " AND grown >= ?3", daily,
                  season, since);
    // Knowing when the last entry has come spares a walk through the rest of the index.
    int64_t left = totals.total > listing.offset ? totals.total - listing.offset : 0;
    int64_t limit = listing.limit >= 0 && listing.limit < left ? listing.limit : left;
    Entry entry = {.rank = listing.offset};
    for (SqlRow *row =
             QUERY(store,
                   ENTRIES " WHERE entries.id IN"
                           " (SELECT id FROM entries INDEXED BY entries_by_rank WHERE " IN_LIST
                           "  AND grown >= ?3 ORDER BY streak DESC, grown, id LIMIT ?4 OFFSET ?5)"
                           " ORDER BY streak DESC, grown, entries.id",
                   daily, season, since, sql_int(limit), sql_int(listing.offset));
         row; row = row_next(row)) {
        read_entry(row, &entry);
        entry.rank++;
        visit(&entry, context);
    }
    return totals;
}
