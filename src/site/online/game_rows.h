// Online games in the database, which holds the only copy: each request loads what it needs.
#pragma once

#include "online/referee.h"

// It may be hidden, and its time is as it was stored. Free the game whatever this returns.
Denial online_load(Store *store, const Id *id, OnlineGame *game, Error *error);

// For a call that may write, before it changes a game: resumes one that is no longer hidden,
// charges its clocks, and ends it if it is due. It stores any such end or resumption.
Denial online_catch_up(const Call *call, OnlineGame *game, Reply *reply, Error *error);

// Each stores a game, and announces it. A new one must be within the limits. This is the one place
// in which a game ends: if it is over and has no row in `results`, it gets one.
Denial online_add(const Call *call, OnlineGame *game, Reply *reply, Error *error);
Denial online_save(const Call *call, OnlineGame *game, Reply *reply, Error *error);

// Stops a game, if there is one and it is still on: `resigner` resigns, or else it is called off.
Denial online_stop(const Call *call, const Id *id, int resigner, Reply *reply, Error *error);

// Only this stores the seats, who is invited, and whether the game is rated. It stops being rated
// if the host has unrated someone who sits in it.
void online_save_seats(Store *store, OnlineGame *game);

// Stops or starts the time of a game, or of all a club's games, which the host has just hidden or
// shown. A command knows only the stored time, so the server does the starting, as soon as it
// looks.
void online_note_hidden(const Call *call, const Id *game_or_club, bool is_hidden);
