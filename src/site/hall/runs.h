// The handlers by which a player saves a run, and looks after it. A run's seed proves whose it is.
#pragma once

#include "store/handler.h"

// A save takes these three in turn, so that the writer does only the short one in the middle. The
// first may take many seconds, and gives up when the site is stopping. A run that is saved again
// keeps its name and its season.
Handler hall_verify_run, hall_store_run, hall_show_stored_run;

Handler hall_rename_run, hall_withdraw_run;

// For the host: deletes the entry that the call names.
Handler hall_remove_entry;
