// Fits the curve of winning chances: the scale at which a review's scores best foretell how games
// between the levels end.
#include "coach/jobs.h"
#include "coach/review.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LOWEST_LEVEL = 3, SAMPLES_A_GAME = 4, FIRST_TURNS = 60, BANDS = 10 };

// House games all have much the same score until half of the stones are gone. Those positions would
// flatten the curve, until a won ending seemed in doubt and a slow win a blunder.
enum { MOST_STONES = 22 };

typedef struct {
    const Rules *rules; // NULL where there is no sample
    int score;
    double points;
} Sample;

static void sample_game(uint64_t number, const Masters *masters, void *context) {
    Sample *samples = (Sample *)context + number * SAMPLES_A_GAME;
    Game game = sparring_game(masters->player, number, (Bout){LOWEST_LEVEL, BRISKEST_LEVEL, 0});
    Rng rng = {~number};
    for (int i = 0; i < SAMPLES_A_GAME; i++) {
        Game earlier = game_until(&game, rng_draw(&rng, least(game.length, FIRST_TURNS)));
        if (stones_in(game_position(&earlier)) > MOST_STONES)
            continue;
        Analysis analysis;
        master_think(masters->judge, &earlier, &(Limits){.nodes = REVIEW_NODES},
                     &(MasterPlatform){0}, &analysis);
        Result result = game.outcome.result;
        double points = result == DRAWN ? 0.5 : result == win_for(game_position(&earlier)->side);
        if (!analysis.exact && !is_proven(analysis.lines[0].score))
            samples[i] = (Sample){game.rules, analysis.lines[0].score, points};
    }
    game_free(&game);
}

static double squared_error(const Sample *samples, size_t count, const Rules *rules, int scale) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        if (samples[i].rules == rules)
            sum += pow(chances_on_curve(scale, samples[i].score) - samples[i].points, 2);
    return sum;
}

static void report(const Sample *samples, size_t count, const Rules *rules) {
    int best = 10;
    for (int scale = 20; scale <= 2000; scale += 10)
        if (squared_error(samples, count, rules, scale) <
            squared_error(samples, count, rules, best))
            best = scale;
    printf("%s: scale %d\nforetold\tscored\tpositions\n", rules->name, best);
    struct {
        double foretold;
        double scored;
        int count;
    } bands[BANDS] = {0};
    for (size_t i = 0; i < count; i++) {
        if (samples[i].rules != rules)
            continue;
        double chances = chances_on_curve(best, samples[i].score);
        int band = least((int)(chances * BANDS), BANDS - 1);
        bands[band].foretold += chances;
        bands[band].scored += samples[i].points;
        bands[band].count++;
    }
    for (int band = 0; band < BANDS; band++)
        if (bands[band].count > 0)
            printf("%.0f%%\t%.0f%%\t%d\n", 100 * bands[band].foretold / bands[band].count,
                   100 * bands[band].scored / bands[band].count, bands[band].count);
}

int main(int argc, char **argv) {
    uint64_t games = count_argument(argc == 2 ? argv[1] : NULL, "fit-curve GAMES");
    Sample *samples = calloc(games * SAMPLES_A_GAME, sizeof *samples);
    if (!samples)
        return 1;
    do_jobs("The games", games, sample_game, samples);
    report(samples, games * SAMPLES_A_GAME, &HOUSE_RULES);
    report(samples, games * SAMPLES_A_GAME, &TRADITIONAL_RULES);
    free(samples);
    return 0;
}
