#include "engine/hash.h"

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

bool hash_open(Hash *hash, size_t bytes) {
    size_t alignment = bytes % HUGE_PAGE == 0 ? HUGE_PAGE : sizeof(Bucket);
    bytes = bytes / alignment * alignment;
    *hash = (Hash){.buckets = aligned_alloc(alignment, bytes), .count = bytes / sizeof(Bucket)};
#ifdef MADV_HUGEPAGE
    // With small pages, nearly every look into the table also misses the address cache.
    if (hash->buckets && alignment == HUGE_PAGE)
        madvise(hash->buckets, bytes, MADV_HUGEPAGE);
#endif
    return hash->buckets != NULL;
}

void hash_close(Hash *hash) {
    free(hash->buckets);
    *hash = (Hash){0};
}

void hash_clear(Hash *hash) {
    memset(hash->buckets, 0, (size_t)hash->count * sizeof(Bucket));
    hash->age = 0;
}

void hash_age(Hash *hash) {
    hash->age = (hash->age + 1) & AGE_MASK;
}

static int depth_of(uint64_t entry) {
    return (int)(entry >> DEPTH_AT & DEPTH_MASK);
}

static bool is_for(uint64_t entry, Key key) {
    return ((entry ^ key) & CHECK_MASK) == 0;
}

Finding hash_find(const Hash *hash, Key key) {
    Bucket *bucket = hash_bucket(hash, key);
    uint64_t found = 0;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t entry = atomic_load_explicit(&bucket->entries[i], memory_order_relaxed);
        found = is_for(entry, key) ? entry : found;
    }
    return (Finding){.bound = (Bound)(found >> BOUND_AT & EXACT),
                     .score = (int16_t)(found >> SCORE_AT),
                     .depth = depth_of(found),
                     .best = (Signature)(found >> BEST_AT) % SIGNATURES};
}

void hash_keep(Hash *hash, Key key, Finding finding) {
    Bucket *bucket = hash_bucket(hash, key);
    // The low bits of a worth name its slot, so that the least is found without a branch.
    int least_worth = INT_MAX;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t entry = atomic_load_explicit(&bucket->entries[i], memory_order_relaxed);
        int freshness = AGE_MASK - (int)((hash->age - (entry >> AGE_AT)) & AGE_MASK);
        int worth = is_for(entry, key) ? 0 : 1 + (entry != 0) + depth_of(entry) + 4 * freshness;
        worth = worth * BUCKET_ENTRIES + i;
        least_worth = worth < least_worth ? worth : least_worth;
    }
    _Atomic uint64_t *slot = &bucket->entries[least_worth % BUCKET_ENTRIES];
    uint64_t old = atomic_load_explicit(slot, memory_order_relaxed);
    if (is_for(old, key) && old >> AGE_AT == hash->age && finding.bound != EXACT &&
        depth_of(old) > finding.depth + 3)
        return;
    atomic_store_explicit(slot,
                          (key & CHECK_MASK) | (uint64_t)finding.best << BEST_AT |
                              (uint64_t)(uint16_t)finding.score << SCORE_AT |
                              (uint64_t)finding.depth << DEPTH_AT |
                              (uint64_t)finding.bound << BOUND_AT | (uint64_t)hash->age << AGE_AT,
                          memory_order_relaxed);
}
