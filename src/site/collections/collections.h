// Collections that players have published, each at an id that nothing lists. They take room from
// the same quota as a player's documents.
#pragma once

#include "store/handler.h"

enum {
    MAX_PUBLISHED_BYTES = 512 << 10,
    MAX_PUBLISHED_GAMES = 128,
    MAX_PUBLISHED_COLLECTIONS = 100,
    MAX_REQUEST_NAME = 64,
};

Handler collections_show;

// Each request takes two in turn, as reading a record is too slow for the writer.
Handler collections_read_new, collections_publish;
Handler collections_read_action, collections_act;
