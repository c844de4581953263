// A session's saved form: its game's record, with a tag for each of these that applies.
//
//     Chain       the steps of the open turn
//     Choice      the step that awaits its capture
//     Computer    its side
//     Offer       the side that offers a draw
//     Clocks      the start, the increment, and White's and Black's time, in milliseconds
//     TurnClocks  what the mover had as each turn began
//     Charged     the front end's time up to which running clocks were charged
//     Undos       how many can be redone; a second game then holds the furthest point
//
// The file or slot that holds it carries the version.
#pragma once

#include "notation/record.h"
#include "session/session.h"

// `own` is NULL, or the front end's own tags.
void session_write(const Session *session, const Tags *own, Text *out);

// Reads from an open reader. The first game's tags go to `own`, unless that is NULL. Free them and
// the session whatever this returns.
bool session_read(RecordReader *reader, Session *session, Tags *own, Error *error);

// The Chain and Choice tags alone, which are all that a run needs.
bool session_tag_open_turn(const Session *session, Tags *tags, Error *error);
bool session_reopen_turn(Session *session, const Tags *tags, Error *error);

// The game and its result, for others to read. It borrows the turns, so do not free it.
Record session_record(const Session *session);
