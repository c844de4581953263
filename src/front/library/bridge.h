// Between the public types and the core's.
#pragma once

// All else in the library is hidden.
#pragma GCC visibility push(default)
#include "fanorona.h"
#pragma GCC visibility pop

#include "engine/master.h"
#include "notation/record.h"
#include "notation/turn_text.h"

#include <stdio.h>

struct fanorona_game {
    Record record;
};

_Static_assert(sizeof(TurnText) <= sizeof(fanorona_text), "a turn must fit");

static inline fanorona_text public_text(const char *text) {
    fanorona_text copy;
    snprintf(copy.text, sizeof copy.text, "%s", text);
    return copy;
}

// A copy with no tags, or NULL if memory runs out.
fanorona_game *public_game(const Game *game, Error *cause);

// Gives `done`, and passes the cause on if that is false.
static inline bool report(bool done, const Error *cause, fanorona_error *error) {
    if (!done && error)
        snprintf(error->message, sizeof error->message, "%s", cause->message);
    return done;
}

static inline bool check_range(const char *what, int number, int least, int most, Error *cause) {
    return (number >= least && number <= most) ||
           FAIL(cause, "%s is from %d to %d, not %d", what, least, most, number);
}

static inline bool check_milliseconds(int milliseconds, Error *cause) {
    return check_range("a time in milliseconds", milliseconds, 0, MAX_THINKING_MS, cause);
}
