#include "online/own_games.h"

#include "online/club.h"
#include "online/game_json.h"
#include "players/blocks.h"
#include "players/keys.h"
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
    int latest = query_text(call, "unfinished") ? 0 : MOST_LATEST;
    json_t *games = json_array();
    for (SqlRow *row = QUERY(call->store,
                             GAMES_AS("white") " UNION " GAMES_AS("black") " ORDER BY number DESC",
                             sql_int(player), sql_int(MOST_UNFINISHED), sql_int(latest));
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
                             "SELECT id, number, " CLUB_NAME " AS name"
                             " FROM members JOIN clubs ON id = club"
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
