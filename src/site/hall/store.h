// The Hall of Fame's entries. A store is one connection, and belongs to one thread at a time.
#pragma once

#include "players/name.h"
#include "streak/verify.h"

typedef struct Store Store;

typedef struct {
    int64_t id;
    int64_t rank;
    int64_t grown_ms; // when its streak last grew, since 1970
    int streak;
    Date daily; // the list that it is in, or NO_DATE for that of ordinary streaks
    int season; // a daily run's is always 1
    bool is_hidden;
    bool is_held; // its name is the stand-in of one that the host has not approved
    Name name;
} Entry;

typedef enum {
    STORE_DONE,
    STORE_ADDED,
    STORE_MISSING,
    STORE_CONFLICT, // the seed is known, with other wins
    STORE_BAD_NAME, // the host does not allow it
    STORE_FAILED,   // nothing has changed, and the error says why
} StoreStatus;

// With no path, the file is in the user's data folder. NULL on failure. Call it once in a
// process, and store_connect for each further thread.
Store *store_open(const char *path, bool create, Error *error);
Store *store_connect(const Store *first, Error *error);
void store_close(Store *store);

// Its own connection, for statements that are not the store's.
struct sqlite3 *store_database(const Store *store);

// A bare connection to the same file, for the tables that are not the Hall of Fame's.
struct sqlite3 *store_connect_bare(const Store *first, Error *error);

// This fails, as do saves and the server's reads, if the files have been deleted or replaced.
bool store_answers(Store *store, Error *error);

// A number that changes whenever another connection has changed the store.
bool store_revision(Store *store, int64_t *revision, Error *error);

typedef struct {
    int64_t since_ms; // only entries that have grown since; 0 for all
    int64_t offset;
    int limit; // negative for none
    void (*visit)(const Entry *entry, void *context);
    void *context;
    Date daily;
    int season; // 0 for the present one
} Listing;

typedef struct {
    int64_t total;
    int64_t oldest_ms; // of the entries counted
    int seasons;
} Totals;

// Visits the entries that are not hidden, longest first, then earliest. Ranks are within the
// listing.
bool store_list(Store *store, const Listing *listing, Totals *totals, Error *error);

// An entry that is not hidden, and the record of its wins, which holds no seed. `wins` may be NULL.
StoreStatus store_find(Store *store, int64_t id, Entry *entry, Text *wins, Error *error);

// The wins proved under a seed. Leaves `wins` empty if there are none.
bool store_known_wins(Store *store, uint64_t seed, Text *wins, Error *error);

// Adds a proved run, or lengthens its entry, which keeps its name and its season. It is on disk on
// return.
StoreStatus store_save(Store *store, const VerifiedRun *proof, const Name *name, int64_t now_ms,
                       Entry *entry, Error *error);

StoreStatus store_remove(Store *store, int64_t id, Error *error);
bool store_back_up(Store *store, const char *path, Error *error);
