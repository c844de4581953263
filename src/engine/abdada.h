// Simplified ABDADA: the positions that some thread is searching now. A thread that meets one
// defers it until it has tried the other turns, and by then usually finds it in the transposition
// table. Without this, threads repeat much of each other's work. A lost mark costs only time.
#pragma once

#include "engine/key.h"

#include <stdatomic.h>

// Below this depth a search is over too soon for a mark to pay.
enum { ABDADA_SLOTS = 1 << 12, ABDADA_DEPTH = 4 };

typedef struct {
    _Atomic Key keys[ABDADA_SLOTS];
} AbdadaTable;

// False if another thread has it.
static inline bool abdada_enter(AbdadaTable *abdada, Key key) {
    return atomic_exchange_explicit(&abdada->keys[key % ABDADA_SLOTS], key, memory_order_relaxed) !=
           key;
}

static inline void abdada_leave(AbdadaTable *abdada, Key key) {
    atomic_store_explicit(&abdada->keys[key % ABDADA_SLOTS], 0, memory_order_relaxed);
}
