// A match's score, for the first program. The two games of an opening are not independent, so the
// statistics take each pair as one trial.
#pragma once

#include <stdbool.h>

enum { PAIR_SCORES = 5 };

typedef struct {
    int games[3];           // by half points: lost, drawn, won
    int pairs[PAIR_SCORES]; // by the half points of both games
} Tally;

void tally_add(Tally *tally, int first_half_points, int second_half_points);
int tally_pairs(const Tally *tally);

// Shares of the points, from 0 to 1. The interval is for 95%.
typedef struct {
    double share;
    double low;
    double high;
} Estimate;

Estimate tally_estimate(const Tally *tally);

// Kept within 1,200 of zero, which a clean sweep would pass.
double elo_of(double share);

// A sequential probability ratio test between two leads in Elo, wrong at most 5% of the time.
typedef struct {
    double lower_elo;
    double upper_elo;
} Sprt;

enum { MAX_SPRT_ELO = 1000 };

// Both are within MAX_SPRT_ELO of zero, and the lower is the lower.
bool sprt_is_sound(Sprt sprt);

typedef enum { UNDECIDED, LOWER_HOLDS, UPPER_HOLDS } Finding;

double sprt_log_ratio(Sprt sprt, const Tally *tally);
Finding sprt_verdict(Sprt sprt, const Tally *tally);
const char *finding_name(Finding finding);
