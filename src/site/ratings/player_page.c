#include "ratings/player_page.h"

#include "players/blocks.h"
#include "players/keys.h"
#include "ratings/ratings.h"
#include "store/fields.h"
#include "system/system.h"

#include <math.h>

// Of each colour. Older results are not searched for games that may be shown.
enum { SEARCHED_RESULTS = 100 };

static json_t *rating_json(Rating rating) {
    return json_pack("{sI sI si sb}", "rating", (json_int_t)lround(rating.rating), "deviation",
                     (json_int_t)lround(rating.deviation), "games", rating.games, "provisional",
                     rating_is_provisional(rating));
}

// The rating after each game or, if there are too many, after evenly spaced ones. The first and the
// latest are always among them.
static json_t *graph_json(Store *store, int64_t player, const Rules *rules, int games) {
    json_t *points = json_array();
    int count = games < MAX_GRAPH_POINTS ? games : MAX_GRAPH_POINTS;
    for (int64_t i = 0; i < count; i++) {
        int64_t game = i ? 1 + i * (games - 1) / (count - 1) : 1;
        SqlRow *row = QUERY(store,
                            "SELECT new, provisional, ended FROM rating_changes"
                            " JOIN results ON id = rating_changes.result"
                            " WHERE player = ?1 AND rating_changes.rules = ?2 AND games = ?3",
                            sql_int(player), sql_text(rules->name), sql_int(game));
        json_array_append_new(points, json_pack("{sI si sb ss}", "games", (json_int_t)game,
                                                "rating", row_int(row, "new"), "provisional",
                                                row_int(row, "provisional"), "date",
                                                date_text(row_int64(row, "ended")).text));
    }
    return points;
}

// ?1 is the player, and ?2 whoever is looking. A friendly game that only its link led to is shown
// to nobody but its two players.
// clang-format off
#define LATEST_AS(side) \
    "SELECT * FROM (SELECT id, '" side "' AS side FROM results INDEXED BY results_by_" side \
    " WHERE " side " = ?1 ORDER BY id DESC LIMIT ?3)"

static const char RECENT_GAMES[] =
    "SELECT results.id, games.id AS game, results.rules, side, result, reason, ended,"
    " results.rated, iif(side = 'white', results.black, results.white) AS opponent"
    " FROM (" LATEST_AS("white") " UNION ALL " LATEST_AS("black") ") AS latest"
    " CROSS JOIN results ON results.id = latest.id LEFT JOIN games ON number = results.game"
    " WHERE result <> '*' AND reason <> 'entered' AND ended IS NOT NULL"
    " AND (results.rated OR listed OR ?2 IN (results.white, results.black))"
    " AND NOT was_hidden AND games.hidden IS NOT 1"
    " AND NOT EXISTS (SELECT 1 FROM clubs WHERE clubs.id = club AND clubs.hidden)"
    " ORDER BY results.id DESC LIMIT ?4";
// clang-format on

// Null for someone who has gone: a deleted player, or a guest whose game has been deleted.
static json_t *name_json(Store *store, int64_t player) {
    SqlRow *row = QUERY(store,
                        "SELECT name FROM public_names WHERE player = ?1"
                        " AND NOT EXISTS (SELECT 1 FROM deleted_players WHERE id = ?1)",
                        sql_int(player));
    return text_or_null(row_text(row, "name"));
}

static json_t *recent_games_json(Store *store, int64_t player, int64_t viewer) {
    json_t *games = json_array();
    for (SqlRow *row = QUERY(store, RECENT_GAMES, sql_int(player), sql_int(viewer),
                             sql_int(SEARCHED_RESULTS), sql_int(MAX_RECENT_GAMES));
         row; row = row_next(row)) {
        const char *rules = row_text(row, "rules");
        json_array_append_new(
            games,
            json_pack("{so ss ss ss ss ss sb so so so}", "game",
                      text_or_null(row_text(row, "game")), "rules", rules, "side",
                      row_text(row, "side"), "result", row_text(row, "result"), "reason",
                      row_text(row, "reason"), "date", date_text(row_int64(row, "ended")).text,
                      "rated", row_int(row, "rated"), "opponentName",
                      name_json(store, row_int64(row, "opponent")), "opponent",
                      player_card(store, row_int64(row, "opponent"), rules_named(rules)), "change",
                      rating_change(store, row_int64(row, "id"), player)));
    }
    return games;
}

static json_int_t count_results(Store *store, int64_t white, int64_t black, const char *result) {
    return QUERY_INT(store,
                     "SELECT count(*) FROM results INDEXED BY results_by_pair"
                     " WHERE white = ?1 AND black = ?2 AND result = ?3 AND reason <> 'entered'",
                     sql_int(white), sql_int(black), sql_text(result));
}

// From the viewer's side.
static json_t *relation_json(Store *store, int64_t player, int64_t viewer) {
    if (!viewer || viewer == player)
        return json_null();
    return json_pack(
        "{sI sI sI sb}", "won",
        count_results(store, viewer, player, "1-0") + count_results(store, player, viewer, "0-1"),
        "drawn",
        count_results(store, viewer, player, "1/2-1/2") +
            count_results(store, player, viewer, "1/2-1/2"),
        "lost",
        count_results(store, viewer, player, "0-1") + count_results(store, player, viewer, "1-0"),
        "blocked", player_blocks(store, viewer, player));
}

Denial player_page_show(const Call *call, Reply *reply, Error *error) {
    Store *store = call->store;
    Account viewer;
    TRY(account_if_key(call, &viewer, error));
    Account shown = account_with_id(store, call->id);
    if (!shown.player)
        return DENY(DENIED_MISSING, error, "there is no such player");
    json_t *ratings = json_object();
    json_t *graphs = json_object();
    int64_t now_ms = calendar_ms();
    for (int i = 0; i < RATED_RULE_SETS; i++) {
        const Rules *rules = RATED_RULES[i];
        Rating rating = rating_of(store, shown.player, rules, now_ms);
        json_object_set_new(ratings, rules->name, rating_json(rating));
        json_object_set_new(graphs, rules->name,
                            graph_json(store, shown.player, rules, rating.games));
    }
    reply->json = json_pack("{ss so sb sb so so so so}", "id", shown.id.text, "name",
                            name_json(store, shown.player), "bot", shown.is_bot, "unrated",
                            shown.is_unrated, "ratings", ratings, "graphs", graphs, "recent",
                            recent_games_json(store, shown.player, viewer.player), "you",
                            relation_json(store, shown.player, viewer.player));
    return GRANTED;
}
