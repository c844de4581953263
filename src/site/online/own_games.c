#include "online/own_games.h"

#include "hall/runs.h"
#include "online/club.h"
#include "online/game_json.h"
#include "players/blocks.h"
#include "players/guests.h"
#include "store/fields.h"

enum { MOST_UNFINISHED = 50, MOST_LATEST = 10 }; // of each colour
enum { MOST_CHALLENGES = 50, MOST_CLUBS = 20 };

// clang-format off
#define GAMES_AS(side) \
    "SELECT * FROM (SELECT id, number, '" side "' AS side FROM games" \
    " INDEXED BY games_unfinished_by_" side " WHERE " side " = ?1 AND stage < 2" \
    " ORDER BY number DESC LIMIT ?2) UNION" \
    " SELECT * FROM (SELECT id, number, '" side "' FROM games WHERE " side " = ?1" \
    " ORDER BY number DESC LIMIT ?3)"
// clang-format on

static json_t *games_of(const Call *call, int64_t player) {
    json_t *games = json_array();
    for (SqlRow *row = QUERY(call->store,
                             GAMES_AS("white") " UNION " GAMES_AS("black") " ORDER BY number DESC",
                             sql_int(player), sql_int(MOST_UNFINISHED), sql_int(MOST_LATEST));
         row; row = row_next(row)) {
        Id id = id_of(row_text(row, "id"));
        json_t *summary = summary_of(call, &id);
        json_object_set_new(summary, "side", json_string(row_text(row, "side")));
        json_array_append_new(games, summary);
    }
    return games;
}

static json_t *challenges_to(const Call *call, int64_t player) {
    json_t *challenges = json_array();
    for (SqlRow *row = QUERY(call->store,
                             "SELECT id, coalesce(white, black) AS maker FROM games"
                             " WHERE invited = ?1 AND stage = 0 ORDER BY number DESC LIMIT ?2",
                             sql_int(player), sql_int(MOST_CHALLENGES));
         row; row = row_next(row)) {
        Id id = id_of(row_text(row, "id"));
        if (!either_blocks(call->store, player, row_int64(row, "maker")))
            append_summary(call, &id, challenges);
    }
    return challenges;
}

static json_t *clubs_of(Store *store, int64_t player) {
    json_t *clubs = json_array();
    for (SqlRow *row = QUERY(store,
                             "SELECT id, number, name FROM members JOIN clubs ON id = club"
                             " JOIN public_names ON public_names.player = organiser"
                             " WHERE members.player = ?1 AND NOT hidden AND NOT finished"
                             " ORDER BY due DESC LIMIT ?2",
                             sql_int(player), sql_int(MOST_CLUBS));
         row; row = row_next(row))
        json_array_append_new(clubs,
                              json_pack("{sssssi}", "id", row_text(row, "id"), "name",
                                        row_text(row, "name"), "member", row_int(row, "number")));
    return clubs;
}

Denial own_games_list(const Call *call, Reply *reply, Error *error) {
    Account account;
    TRY(account_as_named(call, &account, error));
    reply->json =
        json_pack("{ss so so so}", "id", account.id.text, "games", games_of(call, account.player),
                  "challenges", challenges_to(call, account.player), "clubs",
                  clubs_of(call->store, account.player));
    return GRANTED;
}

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
    guest_forget(store, guest);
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

Denial seats_claim(const Call *call, Reply *reply, Error *error) {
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
