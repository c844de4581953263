// The stored ratings are those that `results` gives, to the last bit.
#include "store/scratch.h"

#include "base/rng.h"
#include "players/players.h"
#include "ratings/ratings.h"
#include "store/database.h"

enum { PLAYERS = 40, FIRST_BOT = 35, EVENTS = 3000 };

static SqlValue any_player(Rng *rng) {
    return sql_int(1 + rng_draw(rng, PLAYERS));
}

static void add_players(Store *store) {
    for (int i = 1; i <= PLAYERS; i++) {
        int64_t player = 0;
        assert_int_equal(player_add(store, &(Name){"Soa"}, &player, &(Error){0}), GRANTED);
        RUN(store, "INSERT INTO accounts (player, id, bot) VALUES (?1, 'p' || ?1, ?2)",
            sql_int(player), sql_int(i >= FIRST_BOT));
    }
}

static void end_a_game(Store *store, Rng *rng, int64_t now_ms) {
    static const char *const RESULTS[] = {"1-0", "0-1", "1/2-1/2"};
    SqlValue white = any_player(rng);
    SqlValue black = any_player(rng);
    int64_t result =
        QUERY_INT(store,
                  "INSERT INTO results (white, black, rules, result, reason, ended,"
                  " rated) VALUES (?1, ?2, ?3, ?4, 'resigned', ?5, 1) RETURNING id",
                  white, black, sql_text(RATED_RULES[rng_draw(rng, RATED_RULE_SETS)]->name),
                  sql_text(RESULTS[rng_draw(rng, 3)]), sql_int(now_ms));
    ratings_note_result(store, result);
}

// The calendar leaps by days, and one time in five it goes back.
static void live_through_a_history(Store *store, Rng *rng) {
    int64_t now_ms = 20000 * DAY_MS;
    for (int i = 0; i < EVENTS; i++) {
        now_ms += ((int64_t)rng_draw(rng, 50) - 10) * DAY_MS / 10;
        if (i % 300 == 299)
            RUN(store, "DELETE FROM accounts WHERE player = ?1", any_player(rng));
        if (i % 100 == 99)
            RUN(store, "UPDATE accounts SET unrated = player = ?1", any_player(rng));
        end_a_game(store, rng, now_ms);
    }
}

typedef struct {
    Rating rating;
    int64_t played_ms;
} Recomputed;

static void recompute(Store *store, const Rules *rules, Recomputed all[PLAYERS + 1]) {
    for (int i = 0; i <= PLAYERS; i++)
        all[i] = (Recomputed){NEW_RATING, INT64_MAX};
    for (SqlRow *row = QUERY(store, "SELECT * FROM results WHERE rated AND rules = ?1 ORDER BY id",
                             sql_text(rules->name));
         row; row = row_next(row)) {
        int64_t ended = row_int64(row, "ended");
        Recomputed *white = &all[row_int(row, "white")];
        Recomputed *black = &all[row_int(row, "black")];
        Rating white_was = rating_after_idling(white->rating, (ended - white->played_ms) / DAY_MS);
        Rating black_was = rating_after_idling(black->rating, (ended - black->played_ms) / DAY_MS);
        const char *result = row_text(row, "result");
        double score = result[1] == '/' ? 0.5 : result[0] - '0';
        if (row_int(row, "white_bot") >= row_int(row, "black_bot"))
            *white = (Recomputed){rating_after_game(white_was, black_was, score), ended};
        if (row_int(row, "black_bot") >= row_int(row, "white_bot"))
            *black = (Recomputed){rating_after_game(black_was, white_was, 1 - score), ended};
    }
}

static void assert_stored_as_recomputed(Store *store, const Rules *rules) {
    Recomputed all[PLAYERS + 1];
    recompute(store, rules, all);
    int compared = 0;
    for (SqlRow *row = QUERY(store, "SELECT player FROM accounts"); row; row = row_next(row)) {
        const Recomputed *wanted = &all[row_int(row, "player")];
        Rating stored = rating_of(store, row_int(row, "player"), rules, wanted->played_ms);
        assert_true(stored.rating == wanted->rating.rating);
        assert_true(stored.deviation == wanted->rating.deviation);
        assert_true(stored.volatility == wanted->rating.volatility);
        assert_int_equal(stored.games, wanted->rating.games);
        compared += stored.games > 20;
    }
    assert_in_range(compared, PLAYERS - 10, PLAYERS - 1);
}

TEST(ratings_follow_from_results_through_deletions_unrating_and_a_wayward_calendar) {
    Scratch scratch = scratch_make();
    Database database;
    Error error;
    assert_true(database_open(&database, scratch.database, TO_SERVE, ignore_notice, &error));
    Store *store = database.store;
    store_script(store, "BEGIN");
    add_players(store);
    live_through_a_history(store, &(Rng){2025});
    store_script(store, "COMMIT");
    for (int i = 0; i < RATED_RULE_SETS; i++)
        assert_stored_as_recomputed(store, RATED_RULES[i]);
    assert_true(store_check(store, &error));
    database_close(&database);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            ratings_follow_from_results_through_deletions_unrating_and_a_wayward_calendar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
