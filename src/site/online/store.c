#include "online/store.h"

#include "base/text.h"
#include "online/club_json.h"
#include "online/game_json.h"
#include "store/database.h"

#include <stdarg.h>
#include <stdlib.h>

// The server's one loop waits while the file is locked, so it gives up soon.
enum { LOCK_PATIENCE_MS = 400, RUNNING_CLOCK_MS = 1000, IDLE_CLOCK_MS = 600000 };

typedef enum {
    CLOCK,
    SET_CLOCK,
    ACTIVITY,
    HOST_REVISION,
    HIDDEN,
    GAME,
    SUMMARY,
    LISTED,
    PUT_GAME,
    REMOVE_GAME,
    DUE_GAME,
    CLUB,
    PUT_CLUB,
    REMOVE_CLUB,
    DUE_CLUB,
    COUNTS,
    PRUNE,
    QUERIES
} Query;

// A game's stage is 2 once it has ended.
static const char *const SQL[QUERIES] = {
    [CLOCK] = "SELECT now FROM live_clock",
    [SET_CLOCK] = "UPDATE live_clock SET now = max(now, ?1)",
    [ACTIVITY] = "SELECT EXISTS (SELECT 1 FROM games WHERE ticking),"
                 " EXISTS (SELECT 1 FROM games) OR EXISTS (SELECT 1 FROM clubs)",
    [HOST_REVISION] = "SELECT revision FROM hosting",
    [HIDDEN] = "SELECT EXISTS (SELECT 1 FROM games WHERE id = ?1 AND hidden) OR EXISTS (SELECT 1"
               " FROM clubs WHERE id IN (?1, (SELECT club FROM games WHERE id = ?1)) AND hidden)",
    [GAME] = "SELECT state FROM games WHERE id = ?1",
    [SUMMARY] = "SELECT summary FROM games WHERE id = ?1",
    [LISTED] = "SELECT summary FROM games WHERE listed = 1 AND stage = ?1 AND NOT hidden"
               " ORDER BY number DESC LIMIT ?2",
    [PUT_GAME] = "INSERT INTO games (id, club, origin, listed, stage, ticking, due, summary, state)"
                 " VALUES (?1, nullif(?2, ''), ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
                 " ON CONFLICT (id) DO UPDATE SET stage = ?5, ticking = ?6, due = ?7, summary = "
                 "?8, state = ?9",
    [REMOVE_GAME] = "DELETE FROM games WHERE id = ?1",
    [DUE_GAME] = "SELECT id FROM games WHERE due <= ?1 ORDER BY due LIMIT 1",
    [CLUB] = "SELECT state FROM clubs WHERE id = ?1",
    [PUT_CLUB] = "INSERT INTO clubs (id, origin, due, state) VALUES (?1, ?2, ?3, ?4)"
                 " ON CONFLICT (id) DO UPDATE SET due = ?3, state = ?4",
    [REMOVE_CLUB] = "DELETE FROM clubs WHERE id = ?1",
    [DUE_CLUB] = "SELECT id FROM clubs WHERE due <= ?1 LIMIT 1",
    [COUNTS] = "SELECT (SELECT count(*) FROM games WHERE stage < 2),"
               " (SELECT count(*) FROM games WHERE origin = ?1 AND stage < 2),"
               " (SELECT count(*) FROM games WHERE origin = ?1),"
               " (SELECT count(*) FROM clubs), (SELECT count(*) FROM clubs WHERE origin = ?1)",
    [PRUNE] = "DELETE FROM games WHERE number <= (SELECT max(number) FROM games) - ?1"
              " AND +stage = 2 AND +club IS NULL",
};

struct LiveStore {
    sqlite3 *database;
    DatabaseFiles files;
    sqlite3_stmt *statements[QUERIES];
    int64_t clock_ms;
    bool unsettled;
    bool changed;
    bool spoiled; // a write failed, and SQLite may have undone others with it
};

// For each parameter `types` has t for a text, i for an int, l for an int64_t, or j for JSON, which
// is released. One that cannot be bound stays NULL, which the tables refuse.
static sqlite3_stmt *bound(LiveStore *store, Query query, const char *types, ...) {
    sqlite3_stmt *statement = store->statements[query];
    sqlite3_clear_bindings(statement);
    va_list values;
    va_start(values, types);
    for (int i = 1; *types; types++, i++) {
        if (*types == 't') {
            sqlite3_bind_text(statement, i, va_arg(values, const char *), -1, SQLITE_STATIC);
        } else if (*types == 'j') {
            json_t *json = va_arg(values, json_t *);
            sqlite3_bind_text(statement, i, json_dumps(json, JSON_COMPACT), -1, free);
            json_decref(json);
        } else if (*types == 'l') {
            sqlite3_bind_int64(statement, i, va_arg(values, int64_t));
        } else {
            sqlite3_bind_int(statement, i, va_arg(values, int));
        }
    }
    va_end(values);
    return statement;
}

// Ends a statement whose last step gave `status`.
static Denial conclude(LiveStore *store, sqlite3_stmt *statement, int status, Error *error) {
    bool done =
        status == SQLITE_ROW || status == SQLITE_DONE || database_fail(store->database, error);
    sqlite3_reset(statement);
    return done ? GRANTED : DENIED_STORE;
}

static Denial write_row(LiveStore *store, sqlite3_stmt *statement, Error *error) {
    Denial denial = conclude(store, statement, sqlite3_step(statement), error);
    store->changed = true;
    store->spoiled |= denial != GRANTED;
    return denial;
}

static Denial read_numbers(LiveStore *store, sqlite3_stmt *statement, int64_t *numbers, int count,
                           Error *error) {
    int status = sqlite3_step(statement);
    for (int i = 0; i < count; i++)
        numbers[i] = status == SQLITE_ROW ? sqlite3_column_int64(statement, i) : 0;
    return conclude(store, statement, status, error);
}

static Denial read_documents(LiveStore *store, sqlite3_stmt *statement, json_t *documents,
                             Error *error) {
    int status;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        const char *text = (const char *)sqlite3_column_text(statement, 0);
        json_t *document = json_loads(text, 0, NULL);
        json_array_append_new(documents, document ? document : json_object());
    }
    return conclude(store, statement, status, error);
}

LiveStore *live_store_open(sqlite3 *database, Error *error) {
    LiveStore *store = database ? calloc(1, sizeof *store) : NULL;
    if (!store) {
        if (database)
            error_set(error, OUT_OF_MEMORY);
        sqlite3_close(database);
        return NULL;
    }
    store->database = database;
    bool ready = true;
    for (Query query = 0; ready && query < QUERIES; query++)
        ready = sqlite3_prepare_v2(database, SQL[query], -1, &store->statements[query], NULL) ==
                    SQLITE_OK ||
                database_fail(database, error);
    if (!ready || read_numbers(store, bound(store, CLOCK, ""), &store->clock_ms, 1, error)) {
        live_store_close(store);
        return NULL;
    }
    store->files = database_files(database);
    sqlite3_busy_timeout(database, LOCK_PATIENCE_MS);
    return store;
}

void live_store_close(LiveStore *store) {
    if (!store)
        return;
    for (Query query = 0; query < QUERIES; query++)
        sqlite3_finalize(store->statements[query]);
    sqlite3_close(store->database);
    free(store);
}

sqlite3 *live_store_database(const LiveStore *store) {
    return store->database;
}

int64_t live_store_host_revision(LiveStore *store) {
    int64_t revision = 0;
    read_numbers(store, bound(store, HOST_REVISION, ""), &revision, 1, &(Error){0});
    return revision;
}

Denial live_store_check_shown(LiveStore *store, const Id *id, Error *error) {
    int64_t hidden = 0;
    TRY(read_numbers(store, bound(store, HIDDEN, "t", id->text), &hidden, 1, error));
    return hidden ? DENY(DENIED_MISSING, error, "the host has hidden it") : GRANTED;
}

int64_t live_store_clock(const LiveStore *store) {
    return store->clock_ms;
}

Denial live_store_begin(LiveStore *store, Error *error) {
    if (store->spoiled)
        return DENY(DENIED_STORE, error, "the database cannot be written");
    if (!store->unsettled && !(database_is_in_place(store->database, &store->files, error) &&
                               database_run(store->database, "BEGIN IMMEDIATE", error)))
        return DENIED_STORE;
    store->unsettled = true;
    return database_run(store->database, "SAVEPOINT change", error) ? GRANTED : DENIED_STORE;
}

void live_store_end(LiveStore *store, bool keep) {
    store->spoiled |=
        !database_run(store->database,
                      keep ? "RELEASE change" : "ROLLBACK TO change; RELEASE change", &(Error){0});
}

bool live_store_is_unsettled(const LiveStore *store) {
    return store->unsettled;
}

bool live_store_commit(LiveStore *store, int64_t now_ms, Error *error) {
    if (!store->unsettled)
        return true;
    bool done =
        (!store->spoiled || FAIL(error, "the database cannot be written")) &&
        (!store->changed || !write_row(store, bound(store, SET_CLOCK, "l", now_ms), error)) &&
        database_run(store->database, "COMMIT", error);
    if (!done)
        database_run(store->database, "ROLLBACK", &(Error){0});
    else if (store->changed)
        store->clock_ms = now_ms;
    store->unsettled = store->changed = store->spoiled = false;
    return done;
}

bool live_store_clock_is_stale(LiveStore *store, int64_t now_ms) {
    int64_t age_ms = now_ms - store->clock_ms;
    int64_t exists[2] = {0};
    if (age_ms >= RUNNING_CLOCK_MS)
        read_numbers(store, bound(store, ACTIVITY, ""), exists, 2, &(Error){0});
    return exists[0] || (exists[1] && age_ms >= IDLE_CLOCK_MS);
}

void live_store_touch(LiveStore *store) {
    store->changed = true;
}

// Gives the one document of a game or a club, which the caller releases.
static Denial read_state(LiveStore *store, Query query, const Id *id, json_t **state,
                         Error *error) {
    json_t *found = json_array();
    Denial denial = read_documents(store, bound(store, query, "t", id->text), found, error);
    *state = json_incref(json_array_get(found, 0));
    json_decref(found);
    if (denial || *state)
        return denial;
    return DENY(DENIED_MISSING, error, "there is no such %s", query == GAME ? "game" : "club");
}

Denial live_store_game(LiveStore *store, const Id *id, LiveGame *game, Error *error) {
    *game = (LiveGame){0};
    json_t *state = NULL;
    Denial denial = read_state(store, GAME, id, &state, error);
    if (!denial && !game_restore(state, game, error))
        denial = DENIED_MISSING;
    json_decref(state);
    return denial;
}

Denial live_store_put_game(LiveStore *store, const LiveGame *game, Error *error) {
    Stage stage = live_game_stage(game);
    int is_ticking = stage == STAGE_PLAYING && is_timed(&game->session.clocks);
    return write_row(store,
                     bound(store, PUT_GAME, "tttiiiljj", game->id.text, game->club.text,
                           game->origin.text, (int)game->listed, (int)stage, is_ticking,
                           live_game_due(game), game_summary(game), game_stored(game)),
                     error);
}

Denial live_store_remove_game(LiveStore *store, const Id *id, Error *error) {
    return write_row(store, bound(store, REMOVE_GAME, "t", id->text), error);
}

Denial live_store_summary(LiveStore *store, const Id *id, json_t *summaries, Error *error) {
    return read_documents(store, bound(store, SUMMARY, "t", id->text), summaries, error);
}

Denial live_store_listed(LiveStore *store, int most_of_each, json_t *summaries, Error *error) {
    for (int stage = STAGE_WAITING; stage <= STAGE_PLAYING; stage++)
        TRY(read_documents(store, bound(store, LISTED, "ii", stage, most_of_each), summaries,
                           error));
    return GRANTED;
}

Denial live_store_club(LiveStore *store, const Id *id, Club *club, Error *error) {
    json_t *state = NULL;
    Denial denial = read_state(store, CLUB, id, &state, error);
    if (!denial && !club_restore(state, club, error))
        denial = DENIED_MISSING;
    json_decref(state);
    return denial;
}

Denial live_store_put_club(LiveStore *store, const Club *club, int64_t due_ms, Error *error) {
    return write_row(
        store,
        bound(store, PUT_CLUB, "ttlj", club->id.text, club->origin.text, due_ms, club_stored(club)),
        error);
}

Denial live_store_remove_club(LiveStore *store, const Id *id, Error *error) {
    return write_row(store, bound(store, REMOVE_CLUB, "t", id->text), error);
}

static Id read_id(sqlite3_stmt *statement) {
    bool found = sqlite3_step(statement) == SQLITE_ROW;
    Id id = id_of(found ? (const char *)sqlite3_column_text(statement, 0) : NULL);
    sqlite3_reset(statement);
    return id;
}

Id live_store_due_game(LiveStore *store, int64_t now_ms) {
    return read_id(bound(store, DUE_GAME, "l", now_ms));
}

Id live_store_due_club(LiveStore *store, int64_t now_ms) {
    return read_id(bound(store, DUE_CLUB, "l", now_ms));
}

Denial live_store_count(LiveStore *store, const Digest *origin, Counts *counts, Error *error) {
    int64_t read[5];
    TRY(read_numbers(store, bound(store, COUNTS, "t", origin->text), read, COUNT_OF(read), error));
    *counts = (Counts){(int)read[0], (int)read[1], (int)read[2], (int)read[3], (int)read[4]};
    return GRANTED;
}

Denial live_store_prune(LiveStore *store, int kept, Error *error) {
    return write_row(store, bound(store, PRUNE, "i", kept), error);
}
