// Online games and clubs in SQLite, which holds the only copy: each request loads what it needs.
//
// Changes gather in one transaction until live_store_commit, so that many share one sync of the
// disk. Nothing that has been read or changed meanwhile may be told to anyone before that succeeds.
//
// The store also keeps the live clock, which stands still while no server runs. So time during
// which the server was down is charged to nobody.
#pragma once

#include "online/club.h"
#include "online/referee.h"

#include <sqlite3.h>

typedef struct LiveStore LiveStore;

// It takes the connection over. NULL on failure.
LiveStore *live_store_open(sqlite3 *database, Error *error);
void live_store_close(LiveStore *store);

// For statements that are not the store's own. They share its transactions.
sqlite3 *live_store_database(const LiveStore *store);

// It rises whenever the host acts, from whichever process.
int64_t live_store_host_revision(LiveStore *store);

// A game or a club that the host has hidden is denied as missing, as are a hidden club's games.
Denial live_store_check_shown(LiveStore *store, const Id *id, Error *error);

// The live clock as it was last stored.
int64_t live_store_clock(const LiveStore *store);

// One change, which is kept whole or not at all. Every write lies between these two.
Denial live_store_begin(LiveStore *store, Error *error);
void live_store_end(LiveStore *store, bool keep);

bool live_store_is_unsettled(const LiveStore *store);

// On failure, all since the last commit is undone.
bool live_store_commit(LiveStore *store, int64_t now_ms, Error *error);

// Whether the clock should be stored: every second while a game's clocks run, and otherwise seldom.
bool live_store_clock_is_stale(LiveStore *store, int64_t now_ms);
void live_store_touch(LiveStore *store);

// Free the game whatever this returns.
Denial live_store_game(LiveStore *store, const Id *id, LiveGame *game, Error *error);
Denial live_store_put_game(LiveStore *store, const LiveGame *game, Error *error);
Denial live_store_remove_game(LiveStore *store, const Id *id, Error *error);

// Appends a game's summary, or those of the latest listed games that wait and that are in play.
Denial live_store_summary(LiveStore *store, const Id *id, json_t *summaries, Error *error);
Denial live_store_listed(LiveStore *store, int most_of_each, json_t *summaries, Error *error);

// The club must be all zero.
Denial live_store_club(LiveStore *store, const Id *id, Club *club, Error *error);
Denial live_store_put_club(LiveStore *store, const Club *club, int64_t due_ms, Error *error);

// Its games go with it.
Denial live_store_remove_club(LiveStore *store, const Id *id, Error *error);

// Each is empty if nothing is due.
Id live_store_due_game(LiveStore *store, int64_t now_ms);
Id live_store_due_club(LiveStore *store, int64_t now_ms);

typedef struct {
    int unfinished_games;
    int unfinished_games_of_origin;
    int games_of_origin;
    int clubs;
    int clubs_of_origin;
} Counts;

Denial live_store_count(LiveStore *store, const Digest *origin, Counts *counts, Error *error);

// Deletes the ended games, but for those of clubs, that so many have been made after.
Denial live_store_prune(LiveStore *store, int kept, Error *error);
