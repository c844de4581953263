// Games that wait for a second player: making one, who may take its empty seat, and which equal
// challenges meet.
#pragma once

#include "online/referee.h"

// What someone asks of a game. One who simply joins a game has agreed to its terms.
typedef struct {
    Newcomer maker;
    Terms terms;
    int side;        // NOBODY for either
    Account invited; // none if anyone may join
    bool is_listed;
    bool welcomes_bots;
    bool meets;   // it takes an equal challenge that is waiting, rather than wait beside it
    bool is_seek; // its maker has asked to play now, and has not chosen the opponent
} Challenge;

Denial challenge_read(const Call *call, Challenge *challenge, Error *error);

// Where the maker now sits: in a game that was waiting, or in a new one.
Denial challenge_post(const Call *call, const Challenge *challenge, Id *id, Side *side,
                      Reply *reply, Error *error);

// For a seek: takes an equal challenge from the lobby, if its maker is watching it and could seek.
// Both are then bound to begin, as if two seeks had met. `id` is left empty if there is none.
Denial challenge_meet(const Call *call, Terms terms, const Account *account, bool takes_bots,
                      Id *id, Side *side, Reply *reply, Error *error);

// Seats the newcomer and stores the game. A seat that is theirs already stays as it is.
Denial challenge_accept(const Call *call, OnlineGame *game, const Newcomer *newcomer, Side *side,
                        Reply *reply, Error *error);

// For the player who was invited. It is safe to repeat.
Denial challenge_decline(const Call *call, OnlineGame *game, Reply *reply, Error *error);
