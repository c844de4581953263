// The actions that have files of their own, for orders.c.
#pragma once

#include "store/handler.h"

typedef struct {
    const char *subject; // neither of these is NULL; each is empty if it was not given
    const char *name;
    void *prepared; // what the action's own preparation carried, if it has one
} Order;

typedef Denial HostAction(const Call *call, const Order *order, Error *error);

// A subject is entry/42, game/ID, club/ID or collection/ID, which is hidden whole, or one name
// within them: game/ID/white, or club/ID/3 for a member. It may also be player/ID, a lasting
// player.
HostAction host_rename, host_hide, host_show;

// The subject is any that names a lasting player.
HostAction host_unrate, host_rate;

// The subject is words, with commas, semicolons or line ends between them.
HostAction host_refuse, host_allow;
Denial host_prepare_refusal(Store *store, const char *words, Reply *reply, Error *error);
