// Whose a seat is, in a game or a club. It is either a guest's, and opened by its token, or an
// account's, and opened only by that account's keys. So a device that is shut out has no way in.
#pragma once

#include "players/keys.h"
#include "players/players.h"

typedef struct {
    int64_t player; // 0 while it is empty
    Digest token;   // a guest's
} Seat;

static inline bool is_guests(const Seat *seat) {
    return seat->token.text[0];
}

// `token` may be NULL, and `account` may be none.
bool seat_opens(const Seat *seat, const char *token, const Account *account);

// Someone who asks for a seat: a player who has an account, or else a guest.
typedef struct {
    Account account;
    Name name;
    Token token;
} Newcomer;

// "name", and "token" if the client has chosen its own, so that it can safely ask twice.
Denial guest_read(const json_t *body, Newcomer *guest, Error *error);

// Whoever's key the call has, or else a guest.
Denial newcomer_read(const Call *call, Newcomer *newcomer, Error *error);

bool newcomer_holds(const Newcomer *newcomer, const Seat *seat);

// It makes a guest a player.
Denial newcomer_seat(Store *store, const Newcomer *newcomer, Seat *seat, Error *error);
