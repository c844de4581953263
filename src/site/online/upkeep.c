#include "online/upkeep.h"

#include "online/game_rows.h"
#include "store/transaction.h"

enum {
    GAMES_AT_A_TIME = 32,
    // How stale the stored time may grow. A kill gives that much back to whoever is being charged.
    TICKING_STALE_MS = 1000,
    IDLE_STALE_MS = 600000,
};

// One that is damaged goes too, or it would be due for ever.
static Denial tend_game(const Call *call, const Id *id, int64_t number, Reply *reply,
                        Error *error) {
    OnlineGame game;
    Denial denial = online_load(call->store, id, &game, error);
    if (denial || game.has_result_row) {
        RUN(call->store, "DELETE FROM games WHERE number = ?1", sql_int(number));
        denial = reply_announce(reply, id, false, error);
    } else {
        denial = online_catch_up(call, &game, reply, error);
        RUN(call->store, "UPDATE games SET due = ?2 WHERE number = ?1", sql_int(number),
            sql_int(online_due(&game)));
    }
    online_free(&game);
    return denial;
}

static bool stored_time_is_stale(const Call *call) {
    int64_t age_ms = call->time.now_ms - stored_time(call->store);
    return (age_ms >= TICKING_STALE_MS &&
            QUERY_INT(call->store, "SELECT 1 FROM games WHERE ticking")) ||
           (age_ms >= IDLE_STALE_MS &&
            QUERY_INT(call->store, "SELECT 1 FROM games UNION ALL SELECT 1 FROM clubs"));
}

Denial online_upkeep(const Call *call, Reply *reply, Error *error) {
    SqlValue now = sql_int(call->time.now_ms);
    for (int i = 0; i < GAMES_AT_A_TIME; i++) {
        SqlRow *due =
            QUERY(call->store, "SELECT id, number FROM games WHERE due <= ?1 ORDER BY due", now);
        if (!due)
            break;
        Id id = id_of(row_text(due, "id"));
        TRY(tend_game(call, &id, row_int64(due, "number"), reply, error));
    }
    SqlRow *club = QUERY(call->store, "SELECT id FROM clubs WHERE due <= ?1", now);
    if (club) {
        Id id = id_of(row_text(club, "id"));
        RUN(call->store, "DELETE FROM clubs WHERE id = ?1", sql_text(row_text(club, "id")));
        TRY(reply_announce(reply, &id, false, error));
    }
    if (stored_time_is_stale(call))
        store_time(call);
    return GRANTED;
}
