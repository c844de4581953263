// What the host may do, from the command line or from the host's page. An order is a body with an
// "action", and perhaps a "subject" and a "name". The manual's page on moderation describes each.
#pragma once

#include "store/handler.h"

// An order takes these two in turn. The first only reads, and does all that takes longer as more is
// stored, so that the second holds up no game.
Handler host_prepare, host_carry_out;

// It rises whenever the host changes what the public sees, from whichever process.
int64_t host_revision(Store *store);
