#include "match/tally.h"

#include <math.h>

void tally_add(Tally *tally, int first_half_points, int second_half_points) {
    tally->games[first_half_points]++;
    tally->games[second_half_points]++;
    tally->pairs[first_half_points + second_half_points]++;
}

int tally_pairs(const Tally *tally) {
    return (tally->games[0] + tally->games[1] + tally->games[2]) / 2;
}

static double mean_share(const Tally *tally) {
    int pairs = tally_pairs(tally);
    return pairs ? (tally->games[1] + 2.0 * tally->games[2]) / (4.0 * pairs) : 0.5;
}

// One imagined pair, spread over every score, keeps a few like results from looking certain.
static double variance_of_mean(const Tally *tally) {
    double mean = mean_share(tally);
    double sum = 0;
    for (int score = 0; score < PAIR_SCORES; score++)
        sum += (tally->pairs[score] + 1.0 / PAIR_SCORES) * pow(score / 4.0 - mean, 2);
    return sum / (tally_pairs(tally) + 1) / fmax(tally_pairs(tally), 0.01);
}

Estimate tally_estimate(const Tally *tally) {
    double mean = mean_share(tally);
    double reach = 1.96 * sqrt(variance_of_mean(tally));
    return (Estimate){mean, fmax(mean - reach, 0), fmin(mean + reach, 1)};
}

double elo_of(double share) {
    share = fmin(fmax(share, 1.0 / 1001), 1000.0 / 1001);
    return 400 * log10(share / (1 - share));
}

static double share_of(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

bool sprt_is_sound(Sprt sprt) {
    return -MAX_SPRT_ELO <= sprt.lower_elo && sprt.lower_elo < sprt.upper_elo &&
           sprt.upper_elo <= MAX_SPRT_ELO;
}

// The mean is taken to be normally distributed.
double sprt_log_ratio(Sprt sprt, const Tally *tally) {
    double lower = share_of(sprt.lower_elo);
    double upper = share_of(sprt.upper_elo);
    return (upper - lower) * (2 * mean_share(tally) - lower - upper) /
           (2 * variance_of_mean(tally));
}

Finding sprt_verdict(Sprt sprt, const Tally *tally) {
    double ratio = sprt_log_ratio(sprt, tally);
    double bound = log(0.95 / 0.05);
    return ratio >= bound ? UPPER_HOLDS : ratio <= -bound ? LOWER_HOLDS : UNDECIDED;
}

const char *finding_name(Finding finding) {
    static const char *const NAMES[] = {"undecided", "lower", "upper"};
    return NAMES[finding];
}
