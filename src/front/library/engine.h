#pragma once

#include "endgame_files/tablebase.h"
#include "engine/master.h"
#include "library/bridge.h"

struct fanorona_engine {
    Master *master;
    Tablebase *tablebase;
    char *folder; // of the tables, or NULL
    size_t hash_bytes;
    int threads;
    atomic_bool stop;
    atomic_bool damaged;
    Error damage; // the first
};
