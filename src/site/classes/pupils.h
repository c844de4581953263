// A class's list, and its pupils' cards. A card's code follows from the request that made it, so a
// teacher who has lost the answer gets the same cards again, although only hashes are stored.
#pragma once

#include "classes/class.h"
#include "classes/limits.h"

ClassAction pupils_add, pupils_replace_cards, pupils_rename, pupils_remove;

typedef struct {
    int count;
    int64_t players[MAX_PUPILS];
} Pupils;

// Those that the body's "pupils" names, each once.
Denial pupils_field(const Call *call, const Class *class, Pupils *pupils, Error *error);
