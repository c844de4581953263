#include "ratings/ratings.h"

#include "notation/game_text.h"
#include "players/proved_master.h"
#include "system/system.h"

#include <math.h>
#include <string.h>

const Rules *const RATED_RULES[RATED_RULE_SETS] = {&TRADITIONAL_RULES, &DIMY_RULES};

bool rules_are_rated(const Rules *rules) {
    for (int i = 0; i < RATED_RULE_SETS; i++)
        if (RATED_RULES[i] == rules)
            return true;
    return false;
}

Rating rating_of(Store *store, int64_t player, const Rules *rules, int64_t at_ms) {
    SqlRow *row = QUERY(store,
                        "SELECT rating, deviation, volatility, games, played FROM ratings"
                        " WHERE player = ?1 AND rules = ?2",
                        sql_int(player), sql_text(rules->name));
    if (!row)
        return NEW_RATING;
    Rating stored = {row_real(row, "rating"), row_real(row, "deviation"),
                     row_real(row, "volatility"), row_int(row, "games")};
    return rating_after_idling(stored, (at_ms - row_int64(row, "played")) / DAY_MS);
}

typedef struct {
    int64_t result;
    const Rules *rules;
    int64_t ended_ms;
    int64_t players[2];
    bool is_bot[2];
    double white_score;
} RatedResult;

static bool result_is_ratable(Store *store, int64_t id, RatedResult *rated) {
    SqlRow *row = QUERY(store,
                        "SELECT rules, ended, white, black, result,"
                        " first.bot AS white_bot, second.bot AS black_bot FROM results"
                        " JOIN accounts AS first ON first.player = white AND NOT first.unrated"
                        " JOIN accounts AS second ON second.player = black AND NOT second.unrated"
                        " WHERE results.id = ?1 AND result <> '*' AND white <> black",
                        sql_int(id));
    Result result = UNFINISHED;
    result_read(row_text(row, "result"), &result);
    *rated = (RatedResult){
        .result = id,
        .rules = rules_named(row_text(row, "rules")),
        .ended_ms = row_int64(row, "ended"),
        .players = {row_int64(row, "white"), row_int64(row, "black")},
        .is_bot = {row_int(row, "white_bot"), row_int(row, "black_bot")},
        .white_score = half_points_for(result, WHITE) / 2.0,
    };
    return row && rules_are_rated(rated->rules);
}

// When the player leaves the ranking unless they play again, or 0 if they are not in it.
static int64_t ranked_until(Rating rating, int64_t played_ms) {
    int days = 0;
    while (days < ACTIVE_DAYS && !rating_is_provisional(rating_after_idling(rating, days)))
        days++;
    return days ? played_ms + days * DAY_MS : 0;
}

static void store_rating(Store *store, const RatedResult *rated, Side side, Rating before,
                         Rating after) {
    SqlValue player = sql_int(rated->players[side]);
    SqlValue rules = sql_text(rated->rules->name);
    // REPLACE would not run the trigger that keeps the ranking's counts.
    RUN(store, "DELETE FROM ratings WHERE player = ?1 AND rules = ?2", player, rules);
    RUN(store,
        "INSERT INTO ratings"
        " (player, rules, rating, deviation, volatility, games, played, ranked_until, barred)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8,"
        " EXISTS (SELECT 1 FROM barred_from_ranking WHERE player = ?1))",
        player, rules, sql_real(after.rating), sql_real(after.deviation),
        sql_real(after.volatility), sql_int(after.games), sql_int(rated->ended_ms),
        sql_int(ranked_until(after, rated->ended_ms)));
    RUN(store,
        "INSERT INTO rating_changes (player, rules, games, result, old, new, provisional)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
        player, rules, sql_int(after.games), sql_int(rated->result), sql_int(lround(before.rating)),
        sql_int(lround(after.rating)), sql_int(rating_is_provisional(after)));
}

void ratings_note_result(Store *store, int64_t result) {
    RatedResult rated;
    bool is_ratable = result_is_ratable(store, result, &rated);
    RUN(store, "UPDATE results SET (rated, white_bot, black_bot) = (?2, ?3, ?4) WHERE id = ?1",
        sql_int(result), sql_int(is_ratable), sql_int(rated.is_bot[WHITE]),
        sql_int(rated.is_bot[BLACK]));
    if (!is_ratable)
        return;
    Rating before[2];
    for (Side side = WHITE; side <= BLACK; side++)
        before[side] = rating_of(store, rated.players[side], rated.rules, rated.ended_ms);
    for (Side side = WHITE; side <= BLACK; side++) {
        Side other = other_side(side);
        double score = side == WHITE ? rated.white_score : 1 - rated.white_score;
        if (rated.is_bot[side] || !rated.is_bot[other])
            store_rating(store, &rated, side, before[side],
                         rating_after_game(before[side], before[other], score));
    }
}

json_t *player_card(Store *store, int64_t player, const Rules *rules) {
    SqlRow *row =
        QUERY(store,
              "SELECT id, bot, unrated, name FROM accounts JOIN public_names USING (player)"
              " WHERE player = ?1 AND NOT leaving",
              sql_int(player));
    if (!row)
        return json_null();
    bool is_rated = rules_are_rated(rules) && !row_int(row, "unrated") &&
                    strcmp(row_text(row, "id"), PROVED_MASTER_ID) != 0;
    Rating rating = is_rated ? rating_of(store, player, rules, calendar_ms()) : NEW_RATING;
    return json_pack("{ss ss sb so sb}", "id", row_text(row, "id"), "name", row_text(row, "name"),
                     "bot", row_int(row, "bot"), "rating",
                     is_rated ? json_integer(lround(rating.rating)) : json_null(), "provisional",
                     is_rated && rating_is_provisional(rating));
}

json_t *rating_change(Store *store, int64_t result, int64_t player) {
    SqlRow *row = QUERY(
        store, "SELECT old, new, provisional FROM rating_changes WHERE result = ?1 AND player = ?2",
        sql_int(result), sql_int(player));
    return row ? json_pack("{si si sb}", "before", row_int(row, "old"), "after",
                           row_int(row, "new"), "provisional", row_int(row, "provisional"))
               : json_null();
}

json_t *rating_changes(Store *store, int64_t game_number) {
    SqlRow *row = QUERY(store, "SELECT id, white, black FROM results WHERE game = ?1 AND rated",
                        sql_int(game_number));
    if (!row)
        return json_null();
    int64_t result = row_int64(row, "id");
    return json_pack("{so so}", "white", rating_change(store, result, row_int64(row, "white")),
                     "black", rating_change(store, result, row_int64(row, "black")));
}
