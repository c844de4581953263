// Which positions some thread is searching now. A thread that meets one puts it off until it has
// tried the other turns, and by then usually finds the answer in the hash table. Without this,
// threads spend much of their time on the same work. A claim that is lost costs only time.
#pragma once

#include "engine/key.h"

#include <stdatomic.h>

// Below this depth a search is over too soon for a claim to pay.
enum { CLAIMS = 1 << 12, DEPTH_FOR_CLAIMS = 4 };

typedef struct {
    _Atomic Key keys[CLAIMS];
} Claims;

// False if another thread has it.
static inline bool claim(Claims *claims, Key key) {
    return atomic_exchange_explicit(&claims->keys[key % CLAIMS], key, memory_order_relaxed) != key;
}

static inline void release(Claims *claims, Key key) {
    atomic_store_explicit(&claims->keys[key % CLAIMS], 0, memory_order_relaxed);
}
