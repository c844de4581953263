#include "hall/store.h"

#include "hall/screening.h"
#include "store/database.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>

typedef enum {
    PING,
    REVISION,
    SEASON,
    LIST,
    COUNT_ALL,
    COUNT_SINCE,
    FIND_BY_ID,
    FIND_BY_SEED,
    COUNT_AHEAD,
    PUT_ENTRY,
    PUT_RECORD,
    REMOVE,
    QUERIES
} Query;

#define ENTRY_COLUMNS                                                                              \
    "id, name, streak, grown, daily, season, hidden, " STAND_IN_FOR("entries.name")
enum { WINS_COLUMN = 8 };

#define IN_LIST " daily = ?4 AND season = ?5 AND hidden = 0"

static const char *const SQL[QUERIES] = {
    [PING] = "SELECT max(id) FROM entries",
    [REVISION] = "PRAGMA data_version",
    [SEASON] = "SELECT season FROM hosting",
    [LIST] = "SELECT " ENTRY_COLUMNS " FROM entries INDEXED BY entries_by_rank"
             " WHERE" IN_LIST " AND grown >= ?1 ORDER BY streak DESC, grown, id LIMIT ?2 OFFSET ?3",
    [COUNT_ALL] = "SELECT count(*), 0 FROM entries WHERE" IN_LIST,
    [COUNT_SINCE] =
        "SELECT count(*), (SELECT min(grown) FROM entries WHERE" IN_LIST " AND grown >= ?1)"
        " FROM entries WHERE" IN_LIST " AND grown >= ?1",
    [FIND_BY_ID] = "SELECT " ENTRY_COLUMNS
                   ", wins FROM entries JOIN records USING (id) WHERE id = ?1 AND NOT hidden",
    [FIND_BY_SEED] =
        "SELECT " ENTRY_COLUMNS ", wins FROM entries JOIN records USING (id) WHERE seed = ?1",
    [COUNT_AHEAD] = "SELECT (SELECT count(*) FROM entries WHERE" IN_LIST " AND streak > ?1) +"
                    " (SELECT count(*) FROM entries"
                    "  WHERE" IN_LIST " AND streak = ?1 AND (grown, id) < (?2, ?3))",
    [PUT_ENTRY] = "INSERT INTO entries (seed, name, streak, grown, daily, season)"
                  " VALUES (?1, ?2, ?3, ?4, ?5, iif(?5, 1, (SELECT season FROM hosting)))"
                  " ON CONFLICT (seed) DO UPDATE SET streak = ?3, grown = ?4"
                  " RETURNING " ENTRY_COLUMNS,
    [PUT_RECORD] = "INSERT OR REPLACE INTO records (id, wins) VALUES (?1, ?2)",
    [REMOVE] = "DELETE FROM entries WHERE id = ?1",
};

struct Store {
    sqlite3 *database;
    DatabaseFiles files;
    sqlite3_stmt *statements[QUERIES];
};

static bool is_in_place(Store *store, Error *error) {
    return database_is_in_place(store->database, &store->files, error);
}

static Store *store_on(sqlite3 *database, Error *error) {
    if (!database)
        return NULL;
    Store *store = calloc(1, sizeof *store);
    if (!store) {
        error_set(error, OUT_OF_MEMORY);
        sqlite3_close(database);
        return NULL;
    }
    store->database = database;
    bool ready = database_run(database, SQL[PING], error);
    for (Query query = 0; ready && query < QUERIES; query++)
        ready = sqlite3_prepare_v2(database, SQL[query], -1, &store->statements[query], NULL) ==
                    SQLITE_OK ||
                database_fail(database, error);
    store->files = database_files(database);
    if (ready)
        return store;
    error_locate(error, "cannot use %s", sqlite3_db_filename(database, "main"));
    store_close(store);
    return NULL;
}

Store *store_open(const char *path, bool create, Error *error) {
    Text usual = {0};
    Store *store = NULL;
    if (path || data_path("hall.db", &usual, error))
        store = store_on(database_open(path ? path : usual.data, create, error), error);
    text_free(&usual);
    return store;
}

Store *store_connect(const Store *first, Error *error) {
    return store_on(database_connect(first->database, error), error);
}

sqlite3 *store_database(const Store *store) {
    return store->database;
}

sqlite3 *store_connect_bare(const Store *first, Error *error) {
    return database_connect(first->database, error);
}

void store_close(Store *store) {
    if (!store)
        return;
    for (Query query = 0; query < QUERIES; query++)
        sqlite3_finalize(store->statements[query]);
    sqlite3_close(store->database);
    free(store);
}

static sqlite3_stmt *with_numbers(Store *store, Query query, int64_t a, int64_t b, int64_t c) {
    sqlite3_stmt *statement = store->statements[query];
    const int64_t numbers[] = {a, b, c};
    for (int i = 0; i < 3 && i < sqlite3_bind_parameter_count(statement); i++)
        sqlite3_bind_int64(statement, i + 1, numbers[i]);
    return statement;
}

// A query of one list takes that list's date and season as its fourth and fifth numbers.
static sqlite3_stmt *of_list(Date daily, int season, sqlite3_stmt *statement) {
    sqlite3_bind_int(statement, 4, daily);
    sqlite3_bind_int(statement, 5, daily ? 1 : season);
    return statement;
}

// Resetting gives the error of a step that failed, and ends the statement's hold on the file.
static bool finish(Store *store, sqlite3_stmt *statement, Error *error) {
    return sqlite3_reset(statement) == SQLITE_OK || database_fail(store->database, error);
}

// Runs a statement that gives at most one row, of up to two numbers.
static bool fetch_numbers(Store *store, sqlite3_stmt *statement, int64_t numbers[2], Error *error) {
    bool row = sqlite3_step(statement) == SQLITE_ROW;
    for (int i = 0; i < 2; i++)
        numbers[i] =
            row && i < sqlite3_column_count(statement) ? sqlite3_column_int64(statement, i) : 0;
    return finish(store, statement, error);
}

static void read_entry(sqlite3_stmt *statement, Entry *entry) {
    const unsigned char *stand_in = sqlite3_column_text(statement, 7);
    const unsigned char *name = stand_in ? stand_in : sqlite3_column_text(statement, 1);
    entry->id = sqlite3_column_int64(statement, 0);
    snprintf(entry->name.text, sizeof entry->name.text, "%s", name ? (const char *)name : "");
    entry->streak = sqlite3_column_int(statement, 2);
    entry->grown_ms = sqlite3_column_int64(statement, 3);
    entry->daily = sqlite3_column_int(statement, 4);
    entry->season = sqlite3_column_int(statement, 5);
    entry->is_hidden = sqlite3_column_int(statement, 6);
    entry->is_held = stand_in != NULL;
}

static StoreStatus fetch_entry(Store *store, sqlite3_stmt *statement, Entry *entry, Text *wins,
                               Error *error) {
    bool found = sqlite3_step(statement) == SQLITE_ROW;
    if (found)
        read_entry(statement, entry);
    if (found && wins) {
        const char *text = (const char *)sqlite3_column_text(statement, WINS_COLUMN);
        text_append(wins, text ? text : "");
        wins->failed |= !text;
    }
    if (!finish(store, statement, error) || (wins && wins->failed && !FAIL(error, OUT_OF_MEMORY)))
        return STORE_FAILED;
    return found ? STORE_DONE : STORE_MISSING;
}

static StoreStatus fetch_by_seed(Store *store, uint64_t seed, Entry *entry, Text *wins,
                                 Error *error) {
    sqlite3_stmt *statement = store->statements[FIND_BY_SEED];
    sqlite3_bind_text(statement, 1, seed_text(seed).text, -1, SQLITE_TRANSIENT);
    return fetch_entry(store, statement, entry, wins, error);
}

static bool fetch_rank(Store *store, Entry *entry, Error *error) {
    int64_t ahead[2];
    bool fetched = fetch_numbers(
        store,
        of_list(entry->daily, entry->season,
                with_numbers(store, COUNT_AHEAD, entry->streak, entry->grown_ms, entry->id)),
        ahead, error);
    entry->rank = ahead[0] + 1;
    return fetched;
}

static bool end_transaction(Store *store, bool keep, Error *error) {
    if (keep && database_run(store->database, "COMMIT", error))
        return true;
    // After some errors SQLite has rolled back already, and this does nothing.
    sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL);
    return false;
}

bool store_answers(Store *store, Error *error) {
    return is_in_place(store, error) &&
           fetch_numbers(store, store->statements[PING], (int64_t[2]){0}, error);
}

bool store_revision(Store *store, int64_t *revision, Error *error) {
    int64_t numbers[2] = {0};
    bool fetched = is_in_place(store, error) &&
                   fetch_numbers(store, store->statements[REVISION], numbers, error);
    *revision = numbers[0];
    return fetched;
}

static bool visit_entries(Store *store, const Listing *listing, int64_t total, Error *error) {
    // Knowing when the last entry has come spares a walk through the rest of the index.
    int64_t left = total > listing->offset ? total - listing->offset : 0;
    int64_t limit = listing->limit >= 0 && listing->limit < left ? listing->limit : left;
    sqlite3_stmt *statement =
        of_list(listing->daily, listing->season,
                with_numbers(store, LIST, listing->since_ms, limit, listing->offset));
    Entry entry = {.rank = listing->offset};
    while (sqlite3_step(statement) == SQLITE_ROW) {
        read_entry(statement, &entry);
        entry.rank++;
        listing->visit(&entry, listing->context);
    }
    return finish(store, statement, error);
}

bool store_list(Store *store, const Listing *listing, Totals *totals, Error *error) {
    Query count = listing->since_ms ? COUNT_SINCE : COUNT_ALL;
    int64_t seasons[2] = {0};
    int64_t numbers[2] = {0};
    bool listed = database_run(store->database, "BEGIN", error) &&
                  fetch_numbers(store, store->statements[SEASON], seasons, error);
    Listing wanted = *listing;
    wanted.season = listing->season ? listing->season : (int)seasons[0];
    listed = listed &&
             fetch_numbers(store,
                           of_list(wanted.daily, wanted.season,
                                   with_numbers(store, count, wanted.since_ms, 0, 0)),
                           numbers, error) &&
             visit_entries(store, &wanted, numbers[0], error);
    *totals = (Totals){numbers[0], numbers[1], (int)seasons[0]};
    return end_transaction(store, listed, error);
}

StoreStatus store_find(Store *store, int64_t id, Entry *entry, Text *wins, Error *error) {
    if (!is_in_place(store, error))
        return STORE_FAILED;
    StoreStatus status =
        fetch_entry(store, with_numbers(store, FIND_BY_ID, id, 0, 0), entry, wins, error);
    return status == STORE_DONE && !fetch_rank(store, entry, error) ? STORE_FAILED : status;
}

bool store_known_wins(Store *store, uint64_t seed, Text *wins, Error *error) {
    Entry entry;
    return is_in_place(store, error) &&
           fetch_by_seed(store, seed, &entry, wins, error) != STORE_FAILED;
}

static bool put(Store *store, const VerifiedRun *proof, const Name *name, int64_t now_ms,
                Entry *entry, Error *error) {
    sqlite3_stmt *statement = store->statements[PUT_ENTRY];
    sqlite3_bind_text(statement, 1, seed_text(proof->seed).text, -1, SQLITE_TRANSIENT);
    sqlite3_bind_text(statement, 2, name->text, -1, SQLITE_TRANSIENT);
    sqlite3_bind_int(statement, 3, proof->streak);
    sqlite3_bind_int64(statement, 4, now_ms);
    sqlite3_bind_int(statement, 5, proof->daily);
    if (fetch_entry(store, statement, entry, NULL, error) != STORE_DONE)
        return false;
    statement = with_numbers(store, PUT_RECORD, entry->id, 0, 0);
    sqlite3_bind_text(statement, 2, proof->wins.data, (int)proof->wins.length, SQLITE_STATIC);
    bool written = fetch_numbers(store, statement, (int64_t[2]){0}, error);
    sqlite3_clear_bindings(statement);
    return written;
}

static StoreStatus admit(Store *store, const Name *name, Error *error) {
    Screening screening = name_screen(store->database, name, error);
    return screening == NAME_TAKEN_IN  ? STORE_ADDED
           : screening == NAME_REFUSED ? STORE_BAD_NAME
                                       : STORE_FAILED;
}

StoreStatus store_save(Store *store, const VerifiedRun *proof, const Name *name, int64_t now_ms,
                       Entry *entry, Error *error) {
    if (!is_in_place(store, error) || !database_run(store->database, "BEGIN IMMEDIATE", error))
        return STORE_FAILED;
    // The run may have been saved again while this one was being checked.
    Text known = {0};
    StoreStatus status = fetch_by_seed(store, proof->seed, entry, &known, error);
    if (status == STORE_MISSING)
        status = admit(store, name, error);
    else if (status == STORE_DONE && !wins_agree(&known, &proof->wins))
        status = STORE_CONFLICT;
    bool grows = proof->wins.length > known.length;
    text_free(&known);
    bool saved = (status == STORE_ADDED || status == STORE_DONE) &&
                 (!grows || put(store, proof, name, now_ms, entry, error)) &&
                 fetch_rank(store, entry, error);
    // The files may have gone during the wait for the lock, or for the disk.
    saved = end_transaction(store, saved, error) && is_in_place(store, error);
    return saved || status == STORE_CONFLICT || status == STORE_BAD_NAME ? status : STORE_FAILED;
}

StoreStatus store_remove(Store *store, int64_t id, Error *error) {
    if (!fetch_numbers(store, with_numbers(store, REMOVE, id, 0, 0), (int64_t[2]){0}, error))
        return STORE_FAILED;
    return sqlite3_changes(store->database) > 0 ? STORE_DONE : STORE_MISSING;
}

bool store_back_up(Store *store, const char *path, Error *error) {
    return database_back_up(store->database, path, error);
}
