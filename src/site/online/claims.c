#include "online/claims.h"

#include "hall/runs.h"
#include "online/club.h"
#include "players/guests.h"
#include "store/fields.h"

static Denial require_apart(Store *store, int64_t guest, int64_t player, Error *error) {
    if (QUERY_INT(store,
                  "SELECT 1 FROM games WHERE white = ?1 AND +black = ?2"
                  " UNION ALL SELECT 1 FROM games WHERE black = ?1 AND +white = ?2"
                  " UNION ALL SELECT 1 FROM members AS guest CROSS JOIN members AS own"
                  " WHERE guest.player = ?1 AND own.club = guest.club AND own.player = ?2",
                  sql_int(guest), sql_int(player)))
        return DENY(DENIED_CONFLICT, error, "this player has another seat there already");
    return GRANTED;
}

static Denial move_membership(const Call *call, int64_t guest, int64_t player, Reply *reply,
                              Error *error) {
    Store *store = call->store;
    SqlRow *row = QUERY(store, "SELECT club FROM members WHERE player = ?1", sql_int(guest));
    if (!row)
        return GRANTED;
    Id club = id_of(row_text(row, "club"));
    RUN(store, "UPDATE members SET player = ?2, token = NULL WHERE player = ?1", sql_int(guest),
        sql_int(player));
    TRY(club_require_own_name(store, &club, player, error));
    return club_note_change(call, &club, reply, error);
}

// One guest sits in a game and all its rematches, or in a club and all its games, so these move
// together.
static Denial absorb(const Call *call, int64_t guest, int64_t player, Reply *reply, Error *error) {
    Store *store = call->store;
    SqlValue from = sql_int(guest);
    SqlValue to = sql_int(player);
    TRY(guest_require_claimable(store, guest, error));
    TRY(require_apart(store, guest, player, error));
    TRY(move_membership(call, guest, player, reply, error));
    for (SqlRow *row = QUERY(store, "SELECT id FROM games WHERE white = ?1 OR black = ?1", from);
         row; row = row_next(row)) {
        Id id = id_of(row_text(row, "id"));
        TRY(reply_announce(reply, &id, false, error));
    }
    RUN(store,
        "UPDATE games SET white = ?2, white_token = NULL, revision = revision + 1 WHERE white = ?1",
        from, to);
    RUN(store,
        "UPDATE games SET black = ?2, black_token = NULL, revision = revision + 1 WHERE black = ?1",
        from, to);
    RUN(store, "UPDATE results SET white = ?2 WHERE white = ?1", from, to);
    RUN(store, "UPDATE results SET black = ?2 WHERE black = ?1", from, to);
    player_forget_if_needless(store, guest);
    return GRANTED;
}

// `seats` has the `player` and the `token` of each seat in the game or the club.
static Denial claim_among(const Call *call, SqlRow *seats, const Account *account, Reply *reply,
                          Error *error) {
    const char *token = NULL;
    TRY(text_field(call->body, "token", true, &token, error));
    if (!seats)
        return DENY(DENIED_MISSING, error, "there is no such seat");
    int64_t guest = 0;
    bool is_seated = false;
    for (SqlRow *row = seats; row; row = row_next(row)) {
        Digest digest = digest_restore(row_text(row, "token"));
        if (token_opens(token, &digest))
            guest = row_int64(row, "player");
        is_seated |= row_int64(row, "player") == account->player;
    }
    if (guest)
        return absorb(call, guest, account->player, reply, error);
    return is_seated ? GRANTED : DENY(DENIED_CONFLICT, error, "that token opens no seat there");
}

static SqlRow *seats_in_game(Store *store, const char *id) {
    return QUERY(store,
                 "SELECT iif(is_white, white, black) AS player,"
                 " iif(is_white, white_token, black_token) AS token"
                 " FROM game_views, (SELECT 1 AS is_white UNION ALL SELECT 0)"
                 " WHERE id = ?1 AND NOT is_hidden",
                 sql_text(id));
}

static SqlRow *seats_in_club(Store *store, const char *id) {
    return QUERY(store,
                 "SELECT player, members.token FROM members JOIN clubs ON id = club"
                 " WHERE club = ?1 AND NOT hidden",
                 sql_text(id));
}

Denial claims_grant(const Call *call, Reply *reply, Error *error) {
    Account account;
    const char *game = NULL;
    const char *club = NULL;
    const char *seed = NULL;
    TRY(account_as_named(call, &account, error));
    TRY(text_field(call->body, "game", false, &game, error));
    TRY(text_field(call->body, "club", false, &club, error));
    TRY(text_field(call->body, "seed", false, &seed, error));
    if (!!game + !!club + !!seed != 1)
        return DENY(DENIED_MALFORMED, error, "a claim names one \"game\", \"club\" or \"seed\"");
    if (seed)
        TRY(hall_claim_run(call, &account, error));
    else
        TRY(claim_among(call,
                        game ? seats_in_game(call->store, game) : seats_in_club(call->store, club),
                        &account, reply, error));
    reply->json = json_pack("{ss}", "id", account.id.text);
    return GRANTED;
}
