// When a date's list of daily runs is open. Its games are secret until it closes.
#pragma once

#include "notation/date.h"

#include <stdint.h>

// In milliseconds since 1970.
int64_t daily_closes_ms(Date date);

bool daily_takes_saves(Date date, int64_t now_ms, Error *error);
