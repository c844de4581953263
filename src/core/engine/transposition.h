// The transposition table. Threads share it with no lock, as each entry is packed into one atomic
// word. tt_clear and tt_new_search must not run during a search.
#pragma once

#include "engine/key.h"

#include <stdatomic.h>

typedef enum { NO_BOUND, UPPER_BOUND, LOWER_BOUND, EXACT } Bound;

typedef struct {
    Bound bound; // NO_BOUND if nothing was found
    int score;
    int depth; // 0 to 127
    Signature best;
} TTEntry;

enum { BUCKET_ENTRIES = 4 };

typedef struct {
    _Atomic uint64_t entries[BUCKET_ENTRIES];
} Bucket;

typedef struct {
    Bucket *buckets;
    uint64_t count;
    unsigned age;
} TranspositionTable;

// False if there is not enough memory. Clear it before use: until then it takes up none.
bool tt_open(TranspositionTable *tt, size_t bytes);
void tt_close(TranspositionTable *tt);
void tt_clear(TranspositionTable *tt);

// Begins a new search, whose entries are kept in preference to older ones.
void tt_new_search(TranspositionTable *tt);

static inline Bucket *tt_bucket(const TranspositionTable *tt, Key key) {
    return &tt->buckets[(key >> 32) * tt->count >> 32];
}

TTEntry tt_probe(const TranspositionTable *tt, Key key);
void tt_store(TranspositionTable *tt, Key key, TTEntry entry);

// Below this depth a search is over too soon for a mark to pay.
enum { ABDADA_SLOTS = 1 << 12, ABDADA_DEPTH = 4 };

// Simplified ABDADA: the positions that some thread is searching now. A thread that meets one
// defers it until it has tried the other turns, and by then usually finds it in the transposition
// table. Without this, threads repeat much of each other's work. A lost mark costs only time.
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
