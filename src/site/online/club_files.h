// What can be downloaded of a club.
#pragma once

#include "base/text.h"
#include "online/store.h"

// Every game that has a result, as one record. One from a wooden board has no turns.
Denial club_write_record(LiveStore *store, const Club *club, Text *out, Error *error);

// The standings as CSV, for a spreadsheet.
void club_write_standings(const Club *club, Text *out);
