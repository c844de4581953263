#include "accounts/places.h"

#include "online/club.h"
#include "online/game_rows.h"

// A page that is still open on an older game learns the new name when it is loaded again.
enum { ANNOUNCED_GAMES = 100, LEFT_AT_A_TIME = 8 };

Denial places_require_free_name(Store *store, int64_t player, const Name *name, Error *error) {
    for (SqlRow *row = QUERY(store,
                             "SELECT club FROM members JOIN clubs ON id = club"
                             " WHERE player = ?1 AND NOT finished",
                             sql_int(player));
         row; row = row_next(row))
        TRY(club_require_free_name(store, row_text(row, "club"), name, player, error));
    return GRANTED;
}

// A client takes in an answer only if its revision has risen.
Denial places_announce(Store *store, int64_t player, Reply *reply, Error *error) {
    TRY(reply_announce_each(
        reply,
        QUERY(store,
              "UPDATE games SET revision = revision + 1 WHERE number IN"
              " (SELECT number FROM games WHERE white = ?1 UNION ALL"
              " SELECT number FROM games WHERE black = ?1 ORDER BY 1 DESC LIMIT ?2)"
              " RETURNING id",
              sql_int(player), sql_int(ANNOUNCED_GAMES)),
        error));
    return reply_announce_each(reply,
                               QUERY(store,
                                     "UPDATE clubs SET revision = revision + 1"
                                     " WHERE id IN (SELECT club FROM members WHERE player = ?1)"
                                     " RETURNING id",
                                     sql_int(player)),
                               error);
}

// The player resigns a game in which both have played, and a club's. Any other is called off.
static Denial leave_game(const Call *call, int64_t player, bool *found, Reply *reply,
                         Error *error) {
    SqlRow *row =
        QUERY(call->store,
              "SELECT id, number, black IS ?1 AS side, played >= 2 OR club IS NOT NULL AS resigns"
              " FROM games WHERE number = (SELECT number FROM games WHERE white = ?1 AND stage < 2"
              " UNION ALL SELECT number FROM games WHERE black = ?1 AND stage < 2"
              " UNION ALL SELECT number FROM games WHERE invited = ?1 AND stage < 2)",
              sql_int(player));
    *found = row != NULL;
    if (!row)
        return GRANTED;
    Id id = id_of(row_text(row, "id"));
    SqlValue number = sql_int(row_int64(row, "number"));
    int resigner = row_int(row, "resigns") ? row_int(row, "side") : NOBODY;
    TRY(online_stop(call, &id, resigner, reply, error));
    // One that cannot be ended is damaged, and would be found for ever.
    RUN(call->store, "DELETE FROM games WHERE number = ?1 AND stage < 2", number);
    return GRANTED;
}

static Denial leave_club(const Call *call, int64_t player, bool *found, Reply *reply,
                         Error *error) {
    SqlRow *row = QUERY(call->store, "SELECT club FROM members WHERE player = ?1 AND present",
                        sql_int(player));
    *found = row != NULL;
    if (!row)
        return GRANTED;
    Id id = id_of(row_text(row, "club"));
    RUN(call->store, "UPDATE members SET present = 0 WHERE club = ?1 AND player = ?2",
        sql_text(id.text), sql_int(player));
    RUN(call->store, "UPDATE clubs SET revision = revision + 1 WHERE id = ?1", sql_text(id.text));
    return reply_announce(reply, &id, false, error);
}

Denial places_leave_some(const Call *call, int64_t player, int *count, Reply *reply, Error *error) {
    for (*count = 0; *count < LEFT_AT_A_TIME; ++*count) {
        bool found = false;
        TRY(leave_game(call, player, &found, reply, error));
        if (!found)
            TRY(leave_club(call, player, &found, reply, error));
        if (!found)
            break;
    }
    return GRANTED;
}
