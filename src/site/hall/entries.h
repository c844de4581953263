// The Hall of Fame's entries, as they are read.
#pragma once

#include "notation/date.h"
#include "players/players.h"

typedef struct {
    int64_t id;
    int64_t rank;
    int64_t grown_ms; // when its streak last grew, since 1970
    int streak;
    Date daily; // the list that it is in, or NO_DATE for that of ordinary streaks
    int season;
    bool is_hidden;
    bool is_held; // its name is withheld
    bool is_bots;
    Id account; // none for a guest's
    Name name;  // as the public may see it
} Entry;

// It may be hidden, and has no rank yet.
Denial entry_load(Store *store, int64_t id, Entry *entry, Error *error);

// It counts the entries ahead, so keep it from the thread that writes.
void entry_rank(Store *store, Entry *entry);

// As the routes and `hall list --json` give it.
json_t *entry_json(const Entry *entry);

typedef struct {
    int64_t since_ms; // only entries that have grown since; 0 for all
    int offset;
    int limit; // negative for none
    Date daily;
    int season; // 0 for the present one
} Listing;

typedef struct {
    int64_t total;
    int64_t oldest_ms; // of the entries counted
    int seasons;
} Totals;

typedef void EntryVisitor(const Entry *entry, void *context);

// Visits the entries that are not hidden, longest first, then earliest. Ranks are within the
// listing.
Totals entries_list(Store *store, Listing listing, EntryVisitor *visit, void *context);

// Appends to the JSON array that is its context.
EntryVisitor entry_append;
