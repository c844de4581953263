#include "engine/transposition.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

// An entry, from its low bits up: 24 of the key, 12 of signature, 16 of score, 7 of depth,
// 2 of bound and 3 of age.
enum { BEST_AT = 24, SCORE_AT = 36, DEPTH_AT = 52, BOUND_AT = 59, AGE_AT = 61 };
enum { CHECK_MASK = (1 << BEST_AT) - 1, DEPTH_MASK = 127, AGE_MASK = 7, HUGE_PAGE = 2 << 20 };

bool tt_open(TranspositionTable *tt, size_t bytes) {
    size_t alignment = bytes % HUGE_PAGE == 0 ? HUGE_PAGE : sizeof(Bucket);
    bytes = bytes / alignment * alignment;
    *tt = (TranspositionTable){.buckets = aligned_alloc(alignment, bytes),
                               .count = bytes / sizeof(Bucket)};
#ifdef MADV_HUGEPAGE
    // With small pages, nearly every look into the table also misses the TLB.
    if (tt->buckets && alignment == HUGE_PAGE)
        madvise(tt->buckets, bytes, MADV_HUGEPAGE);
#endif
    return tt->buckets != NULL;
}

void tt_close(TranspositionTable *tt) {
    free(tt->buckets);
    *tt = (TranspositionTable){0};
}

void tt_clear(TranspositionTable *tt) {
    memset(tt->buckets, 0, (size_t)tt->count * sizeof(Bucket));
    tt->age = 0;
}

void tt_new_search(TranspositionTable *tt) {
    tt->age = (tt->age + 1) & AGE_MASK;
}

static int depth_of(uint64_t word) {
    return (int)(word >> DEPTH_AT & DEPTH_MASK);
}

static bool is_for(uint64_t word, Key key) {
    return ((word ^ key) & CHECK_MASK) == 0;
}

TTEntry tt_probe(const TranspositionTable *tt, Key key) {
    Bucket *bucket = tt_bucket(tt, key);
    uint64_t found = 0;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t word = atomic_load_explicit(&bucket->entries[i], memory_order_relaxed);
        found = is_for(word, key) ? word : found;
    }
    return (TTEntry){.bound = (Bound)(found >> BOUND_AT & EXACT),
                     .score = (int16_t)(found >> SCORE_AT),
                     .depth = depth_of(found),
                     .best = (Signature)(found >> BEST_AT) % SIGNATURES};
}

void tt_store(TranspositionTable *tt, Key key, TTEntry entry) {
    Bucket *bucket = tt_bucket(tt, key);
    // The low bits of a worth name its slot, so that the least is found without a branch.
    int least_worth = INT_MAX;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t word = atomic_load_explicit(&bucket->entries[i], memory_order_relaxed);
        int freshness = AGE_MASK - (int)((tt->age - (word >> AGE_AT)) & AGE_MASK);
        int worth = is_for(word, key) ? 0 : 1 + (word != 0) + depth_of(word) + 4 * freshness;
        worth = worth * BUCKET_ENTRIES + i;
        least_worth = worth < least_worth ? worth : least_worth;
    }
    _Atomic uint64_t *slot = &bucket->entries[least_worth % BUCKET_ENTRIES];
    uint64_t old = atomic_load_explicit(slot, memory_order_relaxed);
    if (is_for(old, key) && old >> AGE_AT == tt->age && entry.bound != EXACT &&
        depth_of(old) > entry.depth + 3)
        return;
    atomic_store_explicit(slot,
                          (key & CHECK_MASK) | (uint64_t)entry.best << BEST_AT |
                              (uint64_t)(uint16_t)entry.score << SCORE_AT |
                              (uint64_t)entry.depth << DEPTH_AT |
                              (uint64_t)entry.bound << BOUND_AT | (uint64_t)tt->age << AGE_AT,
                          memory_order_relaxed);
}
