// The handlers by which a player saves a run, and looks after it. A guest's seed proves whose an
// entry is. An account's entry needs one of its keys too.
#pragma once

#include "players/keys.h"

// A save takes these three in turn, so that the writer does only the short one in the middle. The
// first may take many seconds, and gives up when the site is stopping. A run that is saved again
// keeps its name and its season.
Handler hall_verify_run, hall_store_run, hall_show_stored_run;

Handler hall_rename_run, hall_withdraw_run;

// Gives the account the guest's entry that has the body's "seed". It is safe to repeat.
Denial hall_claim_run(const Call *call, const Account *account, Error *error);

// For the host: deletes the entry that the call names.
Handler hall_remove_entry;
