// The daily run's starts. Saved runs depend on the list and on how it is dealt, so neither may
// change.
#pragma once

#include "notation/date.h"
#include "rules/rules.h"

// No start comes twice, so this is also the longest that a daily run can be.
enum { DAILY_STARTS = 4096 };

// The start of a date's game, counted from 0 and below DAILY_STARTS.
typedef Position Dealer(Date date, int game);

Dealer daily_start;
