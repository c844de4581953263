#include "online/desertion.h"

static bool came(const OnlineGame *game, const Presence *presence, Side side) {
    return game->session.game.length > (int)side ||
           was_there_within(presence, side, FAIR_CHANCE_MS);
}

// Whoever did not play, unless they were there and waiting for an opponent who was not.
static Side cause_of_expiry(const OnlineGame *game, const Presence *presence) {
    Side mover = side_to_play(game);
    bool was_waiting = came(game, presence, mover) && !came(game, presence, other_side(mover));
    return was_waiting ? other_side(mover) : mover;
}

static int cause_of_giving_up(const OnlineGame *game, const Presence *presence, Side actor,
                              int64_t now_ms) {
    Side opponent = other_side(actor);
    bool is_own_turn = actor == side_to_play(game);
    bool opponent_came = came(game, presence, opponent);
    int64_t turn_ms = now_ms - game->since_ms;
    if (turn_ms >= FAIR_CHANCE_MS && (!is_own_turn || !opponent_came))
        return (int)opponent;
    bool is_hasty = game->abandonment == ABORTED && is_own_turn && turn_ms < HASTY_MS;
    return opponent_came || is_hasty ? (int)actor : NOBODY;
}

static int deserter_before_start(const OnlineGame *game, const Presence *presence, int actor,
                                 int64_t now_ms) {
    if (game->abandonment == EXPIRED)
        return (int)cause_of_expiry(game, presence);
    return actor == NOBODY ? NOBODY : cause_of_giving_up(game, presence, (Side)actor, now_ms);
}

int deserter_of(const OnlineGame *game, const Presence *presence, int actor, int64_t now_ms) {
    if (game->club.text[0] || game->is_hidden || online_result(game) == DRAWN)
        return NOBODY;
    if (!both_have_played(game))
        return game->is_paired ? deserter_before_start(game, presence, actor, now_ms) : NOBODY;
    Side mover = side_to_play(game);
    bool ran_out_while_away = session_view(&game->session).outcome.ending == ENDED_ON_TIME &&
                              !presence->connected[mover] &&
                              presence->away_ms[mover] >= FAIR_CHANCE_MS;
    return game->abandonment == LEFT || ran_out_while_away ? (int)mover : NOBODY;
}

void desertion_note(const Call *call, const OnlineGame *game, int actor) {
    // A command cannot know who was there.
    if (!call->site)
        return;
    int64_t now_ms = call->time.now_ms;
    Presence presence = attendance_of(call->site->attendance, &game->id, now_ms);
    int side = deserter_of(game, &presence, actor, now_ms);
    if (side == NOBODY)
        return;
    SqlValue player = sql_int(game->seats[side].player);
    RUN(call->store, "DELETE FROM desertions WHERE player = ?1 AND since <= ?2", player,
        sql_int(now_ms - DAY_MS));
    RUN(call->store, "INSERT INTO desertions SELECT player, ?2 FROM accounts WHERE player = ?1",
        player, sql_int(now_ms));
}

int64_t desertion_wait_ms(const Call *call, int64_t player) {
    SqlRow *row = QUERY(call->store,
                        "SELECT count(*) AS count, max(since) AS latest FROM desertions"
                        " WHERE player = ?1",
                        sql_int(player));
    int excess = row_int(row, "count") - FREE_DESERTIONS;
    if (excess <= 0)
        return 0;
    int minutes = FIRST_WAIT_MINUTES;
    while (--excess > 0 && minutes < LONGEST_WAIT_MINUTES)
        minutes *= 2;
    if (minutes > LONGEST_WAIT_MINUTES)
        minutes = LONGEST_WAIT_MINUTES;
    int64_t wait_ms = row_int64(row, "latest") + minutes * MINUTE_MS - call->time.now_ms;
    return wait_ms > 0 ? wait_ms : 0;
}
