// The one shape of all that the site does. A handler knows nothing of HTTP or of threads: the
// server and the host's commands both call it, inside a transaction from transaction.h.
#pragma once

#include "base/text.h"
#include "rules/rules.h"
#include "store/allowance.h"
#include "store/denial.h"
#include "store/live_clock.h"
#include "store/secrets.h"
#include "store/store.h"

#include <jansson.h>
#include <stdatomic.h>

// In place of a side, or of a member of a club.
enum { NOBODY = -1 };

// What a limit counts as one address: for IPv6 its /64, which one customer usually holds whole.
typedef uint64_t Subnet;

// What a server keeps in memory. A command has none.
typedef struct {
    struct Attendance *attendance;
    struct ListCache *hall_lists;
    struct AccountLimits *account_limits;
    int address_share;        // of unfinished games
    int64_t quota_bytes;      // for a player's documents
    int64_t sync_space_bytes; // for everyone's
    int64_t timeline;         // a random name for this run of the server
    Allowance storing_syncs;  // by player, and the writer's
    Allowance new_seeks;      // by player, and the writer's
    int64_t last_tended_seek; // the writer's place in its round of those that wait
    struct RollCall *roll_call;
    const struct ListeningSocket *listener;
    bool is_classroom;                  // so only its teacher may make classes
    struct ProvedMaster *proved_master; // or NULL
    _Atomic(const Rules *) proved_rules;
    atomic_bool is_stopping;
} Site;

typedef struct {
    Site *site;
    Store *store;
    LiveTime time;
    bool may_write;
    const char *id;      // the part of the path that names something, or NULL
    const char *token;   // or NULL
    const json_t *query; // an object of strings, or NULL
    const json_t *body;  // or NULL
    Subnet subnet;
} Call;

// A game or a club that has changed. News that is not urgent may wait a moment for more.
typedef struct {
    Id id;
    bool is_urgent;
    bool awaits_master; // the proved master owes this game a turn or an answer
} News;

// Start from zero, and finish with reply_free whatever the outcome.
typedef struct {
    json_t *json; // the answer is this or, without it, `text`
    Text text;
    bool has_created;
    bool is_complete;  // so the request's remaining handlers are skipped
    int retry_seconds; // with a denial, if the handler knows better than the denial's form
    bool is_seated;    // the call's token plays `side` in the game
    int side;
    News *news; // to pass on once the change is on disk
    int news_count;
    Text closed_keys; // their digests, each with a space after it; their streams must end
    // What one handler leaves for the next, where a request takes several.
    void *carried;
    void (*free_carried)(void *carried);
} Reply;

typedef Denial Handler(const Call *call, Reply *reply, Error *error);

Denial reply_add_news(Reply *reply, News news, Error *error);
Denial reply_announce(Reply *reply, const Id *id, bool is_urgent, Error *error);

// Announces the `id` of each row, as news that is not urgent.
Denial reply_announce_each(Reply *reply, SqlRow *rows, Error *error);

// Gives zeroed memory as `carried`, or NULL. `release` frees it, with what it holds.
void *reply_carry(Reply *reply, size_t size, void (*release)(void *carried));

void reply_free(Reply *reply);
