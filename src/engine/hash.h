// The hash table: what earlier searches found. Threads share it with no lock, as each entry is one
// atomic word. hash_clear and hash_age must not run during a search.
#pragma once

#include "engine/key.h"

#include <stdatomic.h>

typedef enum { NO_BOUND, AT_MOST, AT_LEAST, EXACT } Bound;

typedef struct {
    Bound bound; // NO_BOUND if nothing was found
    int score;
    int depth; // 0 to 127
    Signature best;
} Finding;

enum { BUCKET_ENTRIES = 4 };

typedef struct {
    _Atomic uint64_t entries[BUCKET_ENTRIES];
} Bucket;

typedef struct {
    Bucket *buckets;
    uint64_t count;
    unsigned age;
} Hash;

// False if there is not enough memory. Clear it before use: until then it takes up none.
bool hash_open(Hash *hash, size_t bytes);
void hash_close(Hash *hash);
void hash_clear(Hash *hash);

// Begins a new search, whose entries are kept in preference to older ones.
void hash_age(Hash *hash);

static inline Bucket *hash_bucket(const Hash *hash, Key key) {
    return &hash->buckets[(key >> 32) * hash->count >> 32];
}

Finding hash_find(const Hash *hash, Key key);
void hash_keep(Hash *hash, Key key, Finding finding);
