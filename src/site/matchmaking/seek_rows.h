// Seeks in the database, which holds the only copy, so a restart or a failed commit leaves them as
// they were last told. Only who is still asking is kept in memory, as a game's attendance is.
#pragma once

#include "matchmaking/pairing.h"
#include "online/attendance.h"
#include "online/terms.h"
#include "players/keys.h"

enum {
    // Whoever has not asked after a seek for so long is passed over, so a page that has gone or is
    // frozen is given to nobody. The seek keeps its place for longer, in case the page comes back.
    SEEKER_QUIET_MS = 20000,
    SEEK_LAPSE_MS = LEFT_AFTER_MS,
    // A poll that comes this soon after a pause may have been sent before it.
    CROSSING_MS = 3000,
    NEIGHBOURS_EACH_WAY = 8,
    MAX_NEIGHBOURS = 2 * 2 * 2 * NEIGHBOURS_EACH_WAY,
};

typedef struct {
    int64_t number; // 0 for no seek
    Id id;
    Terms terms;
    Seeker seeker;
    Id game; // none while it waits
    Side side;
    bool awaits_player; // its game is under way, and the player has yet to play in it
} Seek;

Terms seek_terms_in(SqlRow *row);

Seek seek_with_id(const Call *call, const Id *id);
Seek seek_of_player(const Call *call, int64_t player);

// The next that waits, in order of arrival.
Seek seek_after(const Call *call, int64_t number);

// Those on the same terms, of the kinds that the seeker may meet, who are nearest in rating and
// still there. Its cost does not grow with the number who wait.
int seek_neighbours(const Call *call, const Seek *seek, Seeker neighbours[MAX_NEIGHBOURS]);

// It replaces the player's last.
Seek seek_add(const Call *call, const Account *account, Terms terms, int rating);
void seek_set_takes_bots(Store *store, Seek *seek, bool takes_bots);
void seek_delete(Store *store, const Seek *seek);

// Stores the seek's game, and notes its opponent and colour for the player's next seek.
void seek_store_game(const Call *call, const Seek *seek);

void seek_note_heard(const Call *call, const Id *seek);

// The same, unless the seek has only just been paused.
void seek_note_polled(const Call *call, const Id *seek);

// It keeps its place, but is passed over until it is heard of again.
void seek_note_paused(const Call *call, const Id *seek);

// NEVER if it has gone, or has not been heard of since the server started.
int64_t seek_silence_ms(const Call *call, const Id *seek);

bool seek_has_lapsed(const Call *call, const Seek *seek);
