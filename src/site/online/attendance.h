// Which of each game's players are there, and which pupils. It is kept in memory, and any thread
// may use it. Times are on the live clock, so nobody's absence grows while the server could not
// have heard from them.
#pragma once

#include "rules/rules.h"
#include "store/secrets.h"

#include <stdint.h>

// After so long an absence in their own turn, a player may be claimed against.
enum { LEFT_AFTER_MS = 90000 };

typedef struct {
    bool connected[2];
    int64_t away_ms[2]; // since that side was last heard from
    bool was_heard[2];  // since the server started, and with no goodbye after
} Presence;

static inline bool was_there_within(const Presence *presence, Side side, int64_t ms) {
    return presence->connected[side] || (presence->was_heard[side] && presence->away_ms[side] < ms);
}

typedef struct Attendance Attendance;

// Nobody counts as away since before now. NULL for lack of memory.
Attendance *attendance_open(int64_t now_ms);
void attendance_close(Attendance *attendance);

Presence attendance_of(Attendance *attendance, const Id *game, int64_t now_ms);

// Notes a word from a player, who may also have opened a stream (1) or closed one (-1). Gives
// whether that changes the game's state enough to be news.
bool attendance_note(Attendance *attendance, const Id *game, Side side, int streams,
                     int64_t now_ms);

// Notes that a player has said goodbye. Their absence still counts from their last word.
void attendance_note_gone(Attendance *attendance, const Id *game, Side side);

// A class has no stream, so a pupil counts as present for a while after each word.
enum { PUPIL_PRESENT_MS = 45000 };
void attendance_note_pupil(Attendance *attendance, const Id *pupil, int64_t now_ms);
void attendance_note_pupil_gone(Attendance *attendance, const Id *pupil);
bool pupil_is_present(Attendance *attendance, const Id *pupil, int64_t now_ms);

// Forgets the games that nobody has been in for long.
void attendance_sweep(Attendance *attendance, int64_t now_ms);
