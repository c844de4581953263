// Lasting players. Each has an account, and a key for each of their devices, which is sent as a
// token is. A guest has neither.
#pragma once

#include "store/handler.h"

typedef struct {
    int64_t player; // 0 for none
    int64_t device; // 0 unless it was found by a key
    Id id;
    bool is_bot;
    bool is_unrated;
    bool is_pupil; // false unless it was found by a key
} Account;

// Makes a player a lasting one, who has no device yet.
void account_add(Store *store, int64_t player, const char *id, bool is_bot);

// The account that the call's token is a key of.
Denial account_of_key(const Call *call, Account *account, Error *error);

// The same, and it must be the one that the path names.
Denial account_as_named(const Call *call, Account *account, Error *error);

// For routes that guests use too. With no token, or one that was never a key, it gives no account.
Denial account_if_key(const Call *call, Account *account, Error *error);

// `deed` completes "a pupil cannot".
Denial account_refuse_pupil(const Account *account, const char *deed, Error *error);

// `id` may be NULL.
Account account_with_id(Store *store, const char *id);
