// A cursor tells the server how much of a player's history a device has seen, and lets the server
// notice that it has lost some of that history.
//
// A restored backup gives the same revisions again, to other texts, so a revision alone proves
// nothing. Each run of the server is a *timeline*, with a random name, and the database keeps a
// player's last revision in each. The server vouches for a cursor only if the timeline that it
// names got as far here as the cursor says.
#pragma once

#include "players/keys.h"

// A device whose cursor is older than these starts afresh, which loses nothing.
enum { KEPT_TIMELINES = 32 };

// All zero for a device that has seen nothing.
typedef struct {
    int64_t timeline; // in which `head` was written
    int64_t head;     // the player's last revision, when the cursor was given
    int64_t position; // the device has been sent every change up to this revision
} Cursor;

// Of a device that has seen all that is stored.
Cursor cursor_latest(Store *store, int64_t player);

// False unless the text is a cursor of this player's, and of the history that is stored here.
bool cursor_vouch(Store *store, const Account *account, const char *text, Cursor *cursor);

json_t *cursor_json(const Account *account, Cursor cursor);

// Notes that this run of the server has written the player's revisions up to `head`.
void timeline_extend(const Call *call, int64_t player, int64_t head);
