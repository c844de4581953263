// What games and clubs share: the terms of play.
#pragma once

#include "session/clocks.h"
#include "store/handler.h"

enum { MIN_CLOCK_SECONDS = 15, MAX_CLOCK_SECONDS = 3 * 60 * 60, MAX_INCREMENT_SECONDS = 180 };

// How long a game is kept after it ends, and a club after it last changed.
#define KEPT_MS (30 * DAY_MS)

typedef struct {
    const Rules *rules;
    TimeControl control;
    bool is_rated;
} Terms;

// "rules" and "clock". The default is the traditional game with no clock. It is not rated.
Denial terms_read(const json_t *body, Terms *terms, Error *error);

// Adds "rated", which only some rules can be.
Denial rated_field(const json_t *body, Terms *terms, Error *error);

bool same_terms(Terms a, Terms b);

// From a row's `seconds` and `increment`.
TimeControl time_control_in(SqlRow *row);

json_t *clock_json(TimeControl control);
