// Online games and clubs, as a set of operations with no HTTP in them. A host gives each the time,
// says who is connected, and is told what has changed. See store.h for when it may pass that on.
#pragma once

#include "base/text.h"
#include "online/store.h"

enum {
    MAX_UNFINISHED_GAMES = 10000,
    MAX_KEPT_GAMES = 200000,
    MAX_CLUBS = 1000,
    USUAL_ADDRESS_SHARE = 200,
    // An address's other limits, from its share of unfinished games.
    KEPT_GAMES_PER_SHARE = 25,
    SHARES_PER_CLUB = 5,
};

typedef struct {
    Presence (*presence)(void *context, const Id *game);
    void (*heard_from)(void *context, const Id *game, Side side);
    // News that is not urgent may wait a moment, to be sent with more.
    void (*changed)(void *context, const Id *id, bool urgent);
    void *context;
} LiveHost;

typedef struct {
    LiveStore *store;
    LiveHost host;
    int address_share;
    int64_t now_ms; // on the live clock
} Live;

typedef struct {
    const char *token; // or NULL
    const json_t *body;
    const char *ids; // with commas between, or NULL
    Id id;
    Digest origin;    // the network that it came from
    const char *find; // what the host is looking for, or NULL
} Call;

// Either JSON or a file. Whoever made the call frees both, whatever the outcome.
typedef struct {
    json_t *json;
    Text file;
} Reply;

typedef Denial Operation(Live *live, const Call *call, Reply *reply, Error *error);

// Ends the games whose time has come, and deletes what has been kept long enough.
Denial live_catch_up(Live *live, Error *error);

// Catches up, and then carries out an operation, whole or not at all. One with a body may write.
Denial live_call(Live *live, Operation *operation, const Call *call, Reply *reply, Error *error);

// For the operations: each stores a game, and tells the host. A new one must be within the limits.
Denial live_save_game(Live *live, LiveGame *game, Error *error);
Denial live_add_game(Live *live, LiveGame *game, Error *error);
