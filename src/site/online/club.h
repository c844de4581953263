// A club evening, as it is read from the database. To change one, write its rows and load it again.
#pragma once

#include "online/seats.h"
#include "online/terms.h"
#include "tournament/tournament.h"

typedef struct {
    Seat seat;
    Name name; // as the public may see it or, in a class's club, as that class does
    // Not if the organiser added a guest, or its player has been deleted, or is a pupil who is not
    // signed in anywhere.
    bool has_device;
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
    Id class; // whose tournament it is, if any
    Terms terms;
    int revision;
    bool is_finished;
    bool welcomes_bots;
    Member organiser; // with the club's name
    Tournament tournament;
    Member members[MAX_MEMBERS];
    Board boards[MAX_ROUNDS][MAX_BOARDS];
} Club;

// SQL for the name of a row of `clubs`. That of a class's club is for the keys of that class alone.
#define CLUB_NAME                                                                                  \
    "coalesce((SELECT name FROM classes WHERE id = clubs.class), " PUBLIC_NAME("organiser") ")"

const char *system_name(System system);

// The club that the call names. One that is hidden is denied as missing, and a class's needs a key
// of that class.
Denial club_load(const Call *call, Club *club, Error *error);

// The same with no key, for listeners who have been admitted already.
Denial club_load_unguarded(const Call *call, Club *club, Error *error);

// Stores a new club, within the limits. Follow it with club_note_change.
Denial club_add(const Call *call, const Id *id, const Seat *organiser, Terms terms,
                bool welcomes_bots, Error *error);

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
