// Renaming and hiding. A subject is entry/42, game/ID/white, club/ID or club/ID/3, which is a
// member. To hide a part is to hide its game or club.
#pragma once

#include "moderation/actions.h"

Denial subject_rename(sqlite3 *database, const HostOrder *order, Error *error);
Denial subject_hide(sqlite3 *database, const char *text, bool hidden, Error *error);
