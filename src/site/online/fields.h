// The JSON that games and clubs share: the fields of a request, and the same as they are stored.
#pragma once

#include "players/name.h"
#include "session/clocks.h"
#include "store/denial.h"
#include "store/secrets.h"

#include <jansson.h>

enum {
    MAX_LIVE_BODY_BYTES = 8 << 10,
    MIN_CLOCK_SECONDS = 15,
    MAX_CLOCK_SECONDS = 3 * 60 * 60,
    MAX_INCREMENT_SECONDS = 180,
};

// In place of a side, or of a member of a club.
enum { NOBODY = -1 };

typedef struct {
    const Rules *rules;
    TimeControl control;
} Terms;

typedef struct {
    Name name;
    Digest key; // of its token
} Seat;

// Gives an object, which the caller releases.
Denial body_read(const char *bytes, size_t length, json_t **body, Error *error);

// A field that is missing or null leaves the value as it is, unless it is `required`.
Denial text_field(const json_t *body, const char *key, bool required, const char **text,
                  Error *error);
Denial number_field(const json_t *body, const char *key, bool required, int *number, Error *error);
Denial flag_field(const json_t *body, const char *key, bool *flag, Error *error);

// "rules" and "clock". The default is the traditional game with no clock.
Denial terms_read(const json_t *body, Terms *terms, Error *error);
json_t *clock_json(TimeControl control);

// "name", and "token" if the client has chosen its own, so that it can safely ask twice.
Denial seat_read(const json_t *body, Seat *seat, Token *token, Error *error);

json_t *seat_stored(const Seat *seat);
bool seat_restore(const json_t *stored, Seat *seat);
Digest digest_restore(const char *text);

// JSON's null for an empty text.
json_t *text_or_null(const char *text);
