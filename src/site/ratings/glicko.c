#include "ratings/glicko.h"

#include <math.h>

static const double SCALE = 173.7178; // rating points to one unit of Glicko-2's own scale
static const double TAU = 0.5;        // how freely the volatility may change
static const double TOLERANCE = 0.000001;
static const double PI = 3.14159265358979323846;

static double square(double x) {
    return x * x;
}

// What the new volatility depends on, with the paper's symbols.
typedef struct {
    double spread;       // φ² + v
    double surprise;     // Δ²
    double log_variance; // a = ln σ²
} Evidence;

// The paper's f, which is zero where x is the logarithm of the new σ².
static double misfit(const Evidence *evidence, double x) {
    double total = evidence->spread + exp(x);
    return exp(x) * (evidence->surprise - total) / (2 * square(total)) -
           (x - evidence->log_variance) / square(TAU);
}

static double far_bracket(const Evidence *evidence) {
    if (evidence->surprise > evidence->spread)
        return log(evidence->surprise - evidence->spread);
    int k = 1;
    while (misfit(evidence, evidence->log_variance - k * TAU) < 0)
        k++;
    return evidence->log_variance - k * TAU;
}

// The paper's step 5, which finds that zero by the Illinois algorithm.
static double new_volatility(const Evidence *evidence) {
    double a = evidence->log_variance;
    double b = far_bracket(evidence);
    double misfit_a = misfit(evidence, a);
    double misfit_b = misfit(evidence, b);
    while (fabs(b - a) > TOLERANCE) {
        double c = a + (a - b) * misfit_a / (misfit_b - misfit_a);
        double misfit_c = misfit(evidence, c);
        if (misfit_c * misfit_b <= 0) {
            a = b;
            misfit_a = misfit_b;
        } else {
            misfit_a /= 2;
        }
        b = c;
        misfit_b = misfit_c;
    }
    return exp(a / 2);
}

Rating rating_after_period(Rating rating, const Encounter *games, int count) {
    double information = 0; // 1 / v
    double excess = 0;      // of the score over what was expected: Δ / v
    for (int i = 0; i < count; i++) {
        Rating opponent = games[i].opponent;
        double weight = 1 / sqrt(1 + 3 * square(opponent.deviation / SCALE / PI));
        double expected = 1 / (1 + exp(-weight * (rating.rating - opponent.rating) / SCALE));
        information += square(weight) * expected * (1 - expected);
        excess += weight * (games[i].score - expected);
    }
    double variance = square(rating.deviation / SCALE);
    double volatility = new_volatility(&(Evidence){
        variance + 1 / information, square(excess / information), log(square(rating.volatility))});
    variance = 1 / (1 / (variance + square(volatility)) + information);
    return (Rating){rating.rating + SCALE * variance * excess, SCALE * sqrt(variance), volatility,
                    rating.games + count};
}

Rating rating_after_idling(Rating rating, int64_t days) {
    if (days > 0)
        rating.deviation =
            fmin(FIRST_DEVIATION,
                 sqrt(square(rating.deviation) + (double)days * square(SCALE * rating.volatility)));
    return rating;
}
