#include "base/rng.h"
#include "coach/rating.h"
#include "engine/levels.h"
#include "game/support.h"

#include <math.h>

TEST(the_range_holds_a_players_true_rating_nine_times_in_ten) {
    Rng rng = {7};
    int held = 0;
    for (int player = 0; player < 200; player++) {
        int truth = 500 + rng_draw(&rng, 1000);
        RatedGame games[20];
        for (size_t i = 0; i < COUNT_OF(games); i++) {
            int level = 1 + rng_draw(&rng, 5);
            double chance = 1 / (1 + pow(10, (level_rating(level) - truth) / 400.0));
            games[i] = (RatedGame){level, rng_draw(&rng, 1000) < 1000 * chance ? 2 : 0};
        }
        PlayingRating estimate = rating_estimate(games, COUNT_OF(games));
        held += estimate.low <= truth && truth <= estimate.high;
    }
    assert_in_range(held, 170, 195);
}

TEST(an_even_score_gives_the_levels_rating_and_old_games_are_forgotten) {
    RatedGame games[2 * RATED_GAMES];
    for (int i = 0; i < 2 * RATED_GAMES; i++)
        games[i] = i < RATED_GAMES ? (RatedGame){4, 2 * (i % 2)} : (RatedGame){1, 0};
    PlayingRating estimate = rating_estimate(games, COUNT_OF(games));
    assert_in_range(estimate.rating, level_rating(4) - 20, level_rating(4) + 20);
    assert_true(estimate.level == 4 && estimate.games == RATED_GAMES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_range_holds_a_players_true_rating_nine_times_in_ten),
        cmocka_unit_test(an_even_score_gives_the_levels_rating_and_old_games_are_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
