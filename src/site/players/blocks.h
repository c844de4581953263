// Players who will not meet. A block works both ways, and the one who is blocked is not told.
#pragma once

#include "store/handler.h"

enum { MAX_BLOCKS = 1000 };

bool player_blocks(Store *store, int64_t player, int64_t other);
bool either_blocks(Store *store, int64_t a, int64_t b);

// Actions of the player that the path names, on the body's "player". Each is safe to repeat.
Handler blocks_add, blocks_remove;
