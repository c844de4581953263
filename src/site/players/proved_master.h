// The proved master is the site's own bot, which `serve --proof` plays. It is a lasting player with
// no device, so no key opens its seats.
#pragma once

#include "players/keys.h"

#include <string.h>

// It is the same in every database, and no client chooses an id, so it tells the master from any
// bot that imitates it.
#define PROVED_MASTER_ID "themaster9"

// SQL for its row of `players`, which is NULL if it has never played here.
#define PROVED_MASTER_PLAYER "(SELECT player FROM accounts WHERE id = '" PROVED_MASTER_ID "')"

static inline bool is_proved_master(const Account *account) {
    return strcmp(account->id.text, PROVED_MASTER_ID) == 0;
}

// Those of the proof that it plays from. NULL until that has passed its check, or if there is none.
static inline const Rules *proved_rules(const Call *call) {
    return call->site ? atomic_load(&call->site->proved_rules) : NULL;
}

// The same, if it takes new games. Hiding its player is the host's way to stop those.
static inline const Rules *offered_rules(const Call *call) {
    const Rules *rules = proved_rules(call);
    return rules && QUERY_INT(call->store,
                              "SELECT NOT hidden FROM players WHERE id = " PROVED_MASTER_PLAYER)
               ? rules
               : NULL;
}
