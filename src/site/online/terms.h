// What games and clubs share: the terms of play, and the seats that people take.
#pragma once

#include "players/players.h"
#include "session/clocks.h"

enum { MIN_CLOCK_SECONDS = 15, MAX_CLOCK_SECONDS = 3 * 60 * 60, MAX_INCREMENT_SECONDS = 180 };

// How long a game is kept after it ends, and a club after it last changed.
#define KEPT_MS (30 * DAY_MS)

typedef struct {
    const Rules *rules;
    TimeControl control;
} Terms;

// "rules" and "clock". The default is the traditional game with no clock.
Denial terms_read(const json_t *body, Terms *terms, Error *error);

// From a row's `seconds` and `increment`.
TimeControl time_control_in(SqlRow *row);

json_t *clock_json(TimeControl control);

typedef struct {
    int64_t player; // 0 while it is empty
    Digest token;
} Seat;

// Someone who asks for a seat.
typedef struct {
    Name name;
    Token token;
} Newcomer;

// "name", and "token" if the client has chosen its own, so that it can safely ask twice.
Denial newcomer_read(const json_t *body, Newcomer *newcomer, Error *error);

// Makes the newcomer a player.
Denial newcomer_seat(Store *store, const Newcomer *newcomer, Seat *seat, Error *error);
