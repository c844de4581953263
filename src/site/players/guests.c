#include "players/guests.h"

Denial account_unless_guest(const Call *call, Account *account, Error *error) {
    bool means_key = call->token && !json_object_get(call->body, "name");
    return (means_key ? account_of_key : account_if_key)(call, account, error);
}

Denial guest_require_claimable(Store *store, int64_t guest, Error *error) {
    return QUERY_INT(store, "SELECT hidden OR renamed FROM players WHERE id = ?1", sql_int(guest))
               ? DENY(DENIED_CONFLICT, error, "the host has dealt with this name, so it stays")
               : GRANTED;
}
