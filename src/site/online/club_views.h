// What is shown of a club. A hidden game is in none of these, though its result still counts.
#pragma once

#include "online/club.h"

json_t *club_state(const Call *call, const Club *club);

// Every game that has a result, as one record. One from a wooden board has no turns.
void club_write_record(Store *store, const Club *club, Text *out);

// The standings as CSV, for a spreadsheet.
void club_write_standings(Store *store, const Club *club, Text *out);
