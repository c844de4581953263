// A club evening, as it is read from the database. To change one, write its rows and load it again.
#pragma once

#include "online/seats.h"
#include "online/terms.h"
#include "tournament/tournament.h"

typedef struct {
    Seat seat;
    Name name;       // as the public may see it
    bool has_device; // not if the organiser added it, or its player has been deleted
} Member;

// What the club knows of a pairing, beyond its players and its result.
typedef struct {
    int64_t id;
    Id game; // none at a wooden board
    bool is_hidden;
    bool was_entered; // by the organiser
    bool was_forfeited;
} Board;

typedef struct {
    Id id;
    Terms terms;
    int revision;
    bool is_finished;
    bool welcomes_bots;
    Member organiser; // whose name is the club's
    Tournament tournament;
    Member members[MAX_MEMBERS];
    Board boards[MAX_ROUNDS][MAX_BOARDS];
} Club;

const char *system_name(System system);

// The club that the call names. One that is hidden is denied as missing.
Denial club_load(const Call *call, Club *club, Error *error);

// Whose the call's token or key is: the organiser's, a member's, or both. `member` is NOBODY for no
// member's.
Denial club_authorise(const Call *call, const Club *club, bool *organises, int *member,
                      Error *error);

// Stores a new member. A seat that is taken again with its own token or key stays as it is.
Denial club_admit(Store *store, const Club *club, const Newcomer *newcomer, bool has_device,
                  int *member, Error *error);

// Denies a name that a member of the club has already, unless that member is `player`.
Denial club_require_free_name(Store *store, const char *club, const Name *name, int64_t player,
                              Error *error);

// The same, for the name that a player has.
Denial club_require_own_name(Store *store, const Id *club, int64_t player, Error *error);

// For after any change: raises the club's revision, keeps it for longer, and announces it.
Denial club_note_change(const Call *call, const Id *id, Reply *reply, Error *error);
