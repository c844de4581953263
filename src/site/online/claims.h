// Making a player's own what they hold as a guest.
#pragma once

#include "store/handler.h"

// The body names a "game" or a "club" with its "token", or a Hall entry by its "seed". It is safe
// to repeat. The token then opens nothing, and nothing is rated.
Handler claims_grant;
