// How fast players and devices may be added, codes guessed, and names changed. Only the thread that
// writes may call these.
#pragma once

#include "accounts/codes.h"
#include "store/allowance.h"
#include "store/handler.h"

// Start from zero.
typedef struct AccountLimits {
    Allowance keys_by_address;
    Allowance enrolments_by_address;
    Allowance guesses_by_key;
    Allowance guesses_by_address;
    Allowance card_guesses_by_address;
    Allowance guesses_in_all;
    Allowance renamings;
} AccountLimits;

// Each counts one, or denies it and says how long to wait.
Denial limit_new_key(const Call *call, Reply *reply, Error *error);
Denial limit_renaming(const Call *call, int64_t player, Reply *reply, Error *error);

// Counts new classes or pupils. A list is taken whole, so the last one may overdraw the allowance.
Denial limit_enrolment(const Call *call, int count, Reply *reply, Error *error);

// Only a wrong guess is counted, but while the guesser must wait a right one is denied too. `key`
// is the one that the guessing device would get.
Denial limit_guess(const Call *call, const Digest *key, CodeKind kind, bool is_right, Reply *reply,
                   Error *error);
