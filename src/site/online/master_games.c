#include "online/master_games.h"

#include "online/actions.h"
#include "online/game_rows.h"

enum { UNBEGUN_MINUTES = 15 };

// Games that nobody has begun cost nothing to make, so they must not push out those being played.
static Denial make_room(const Call *call, Reply *reply, Error *error) {
    if (QUERY_INT(call->store, "SELECT count(*) FROM (" MASTER_GAMES ")") < MAX_MASTER_GAMES)
        return GRANTED;
    int64_t now_ms = call->time.now_ms;
    SqlRow *stalest =
        QUERY(call->store,
              "SELECT id, played >= 2 AS is_begun FROM (" MASTER_GAMES ")"
              " WHERE since <= iif(is_begun, ?1, ?2) ORDER BY is_begun, since LIMIT 1",
              sql_int(now_ms - DAY_MS), sql_int(now_ms - UNBEGUN_MINUTES * MINUTE_MS));
    if (!stalest)
        return DENY(DENIED_FULL, error, "the proved master is playing its most games, %d",
                    MAX_MASTER_GAMES);
    Id id = id_of(row_text(stalest, "id"));
    return online_stop(call, &id, NOBODY, reply, error);
}

Denial master_admit(const Call *call, Terms terms, Reply *reply, Error *error) {
    const Rules *rules = offered_rules(call);
    if (!rules)
        return DENY(DENIED_NOT_INVITED, error, "the proved master is not playing here now");
    if (!same_terms(terms, (Terms){.rules = rules}))
        return DENY(DENIED_TERMS, error,
                    "the proved master plays only under %s rules, with no clock, and not rated",
                    rules->name);
    return make_room(call, reply, error);
}

Denial master_answer_rematch(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    int side = master_side(game);
    if (side == NOBODY || game->rematch_asker == NOBODY)
        return GRANTED;
    TRY(master_admit(call, (Terms){.rules = game->session.game.rules}, reply, error));
    return action_take(game, "rematch", &(Actor){(Side)side, .now_ms = call->time.now_ms},
                       online_present(game), error);
}
