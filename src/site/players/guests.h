// Where guests and lasting players meet: in the routes that take both, and when a player claims
// what they did as a guest.
#pragma once

#include "players/keys.h"

// For a request that has either a key or a guest's "name". A guest gets no account.
Denial account_unless_guest(const Call *call, Account *account, Error *error);

// Denies a guest whose name the host has hidden or changed, as a claim would undo that.
Denial guest_require_claimable(Store *store, int64_t guest, Error *error);
