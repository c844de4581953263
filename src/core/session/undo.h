// Undo and redo, for session.c. An undo takes back an ending off the board, or a step of an open
// chain, or else all that was played since a person was last to move.
#pragma once

#include "session/session.h"

// Beyond this many in a row, undos can no longer be redone.
enum { MAX_UNDOS = 10000 };

bool can_undo(const Session *session);

// Each is false, with nothing changed, if it does not apply or there is no memory.
bool undo(Session *session);
bool redo(Session *session);

void forget_undos(Session *session);
