// Scores as winning chances: the share of the points that a side can expect, a draw being half.
#pragma once

#include "rules/rules.h"

enum { CERTAIN = 1000, EVEN = CERTAIN / 2 };

// The chances on a curve of this scale, which is the score at which they are 73%.
double chances_on_curve(double scale, int score);

// From 0 to CERTAIN. Only a proven score reaches either.
int winning_chances(const Rules *rules, int score);
