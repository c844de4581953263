#include "solver/status_table.h"

#include "system/resources.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    BUCKET_SIZE = 3,
    ABOVE_BOARD = RANKS * RANK_STRIDE,
    CLAIM_AT = ABOVE_BOARD + 1,
    SAMPLED_BUCKETS = 1000
};

// Work and cost keep only the top bits of their floats.
enum {
    WORK_SHIFT = 9,
    COST_SHIFT = 15,
    FLOAT_ONE = 127 << 23,
    TURN_BITS = 10,
    PROVED_WORTH = 6 << (23 - WORK_SHIFT)
};

typedef struct __attribute__((packed)) {
    uint32_t proved : 1;
    uint32_t work : 20;
    uint32_t detail : 19; // the room and the turn if it is proved; else the cost, and whether busy
} Entry;

struct Bucket {
    alignas(64) StatusKey keys[BUCKET_SIZE]; // all zero where there is none
    Entry entries[BUCKET_SIZE];
    atomic_bool locked;
};

_Static_assert(sizeof(Bucket) == 64, "a bucket is one cache line");

static uint64_t claim_bits(const Claim *claim) {
    return (uint64_t)claim->goal << 1 | claim->prover;
}

StatusKey status_key(const Claim *claim, const Position *position) {
    return (StatusKey){
        {position->stones[WHITE] | (uint64_t)position->side << ABOVE_BOARD |
             claim_bits(claim) << CLAIM_AT,
         position->stones[BLACK] | (uint64_t)(position->clock - ANY_CLOCK) << ABOVE_BOARD}};
}

Goal status_key_goal(StatusKey key) {
    return (Goal)(key.words[0] >> CLAIM_AT >> 1);
}

typedef union {
    float number;
    uint32_t bits;
} FloatBits;

// Work is stored again at every visit, so any bias in its rounding would compound.
static Entry packed(Status status) {
    bool proved = status.cost == PROVED;
    uint32_t work =
        ((FloatBits){status.work < 1 ? 1 : status.work}.bits - FLOAT_ONE + (1 << WORK_SHIFT) / 2) >>
        WORK_SHIFT;
    uint32_t detail = proved ? (uint32_t)status.room << TURN_BITS | status.turn
                             : (FloatBits){status.cost}.bits >> COST_SHIFT << 1 | status.busy;
    return (Entry){proved, work & 0xFFFFF, detail & 0x7FFFF};
}

static Status unpacked(Entry entry) {
    uint32_t detail = entry.detail;
    float work = (FloatBits){.bits = ((uint32_t)entry.work << WORK_SHIFT) + FLOAT_ONE}.number;
    if (entry.proved)
        return (Status){PROVED, work, (uint16_t)(detail >> TURN_BITS),
                        .turn = detail % TURN_NUMBERS};
    return (Status){(FloatBits){.bits = detail >> 1 << COST_SHIFT}.number, work,
                    .busy = detail & 1};
}

// The hash's top bits pick the bucket, so that growing moves entries in order.
static Bucket *bucket_of(const StatusTable *table, StatusKey key) {
    uint64_t hash = key.words[0] * 0x9E3779B97F4A7C15;
    hash = (hash ^ hash >> 29 ^ key.words[1]) * 0xBF58476D1CE4E5B9;
    hash = (hash ^ hash >> 32) * 0x94D049BB133111EB;
    return &table->buckets[(hash >> 32) * table->count >> 32];
}

static Bucket *lock(const StatusTable *table, StatusKey key) {
    Bucket *bucket = bucket_of(table, key);
    while (atomic_exchange_explicit(&bucket->locked, true, memory_order_acquire))
        continue;
    return bucket;
}

static void unlock(Bucket *bucket) {
    atomic_store_explicit(&bucket->locked, false, memory_order_release);
}

static int way_of(const Bucket *bucket, StatusKey key) {
    for (int way = 0; way < BUCKET_SIZE; way++)
        if (bucket->keys[way].words[0] == key.words[0] &&
            bucket->keys[way].words[1] == key.words[1])
            return way;
    return -1;
}

static int worth(const Bucket *bucket, int way) {
    return bucket->keys[way].words[0]
               ? 1 + bucket->entries[way].work + PROVED_WORTH * bucket->entries[way].proved
               : 0;
}

static void put(Bucket *bucket, StatusKey key, Entry entry) {
    int way = way_of(bucket, key);
    if (way >= 0 && bucket->entries[way].proved)
        return;
    if (way < 0) {
        way = 0;
        for (int other = 1; other < BUCKET_SIZE; other++)
            way = worth(bucket, other) < worth(bucket, way) ? other : way;
    }
    bucket->keys[way] = key;
    bucket->entries[way] = entry;
}

void status_prefetch(const StatusTable *table, StatusKey key) {
    __builtin_prefetch(bucket_of(table, key), 1);
}

bool status_find(const StatusTable *table, StatusKey key, Status *status) {
    Bucket *bucket = lock(table, key);
    int way = way_of(bucket, key);
    if (way >= 0)
        *status = unpacked(bucket->entries[way]);
    unlock(bucket);
    return way >= 0;
}

void status_store(StatusTable *table, StatusKey key, Status status) {
    Bucket *bucket = lock(table, key);
    put(bucket, key, packed(status));
    unlock(bucket);
}

void status_forget(StatusTable *table, StatusKey key) {
    Bucket *bucket = lock(table, key);
    int way = way_of(bucket, key);
    if (way >= 0)
        bucket->keys[way] = (StatusKey){0};
    unlock(bucket);
}

void status_table_filter(StatusTable *table, StatusFilter *keeps, void *context) {
    for (Bucket *bucket = table->buckets; bucket < table->buckets + table->count; bucket++) {
        for (int way = 0; way < BUCKET_SIZE; way++) {
            Status status = unpacked(bucket->entries[way]);
            if (bucket->keys[way].words[0] && !keeps(bucket->keys[way], &status, context))
                bucket->keys[way] = (StatusKey){0};
        }
    }
}

bool status_table_resize(StatusTable *table, size_t bytes) {
    size_t count = bytes / sizeof(Bucket);
    void *block = calloc(count + 1, sizeof(Bucket));
    if (!block)
        return false;
    memory_prefer_huge_pages(block, bytes);
    StatusTable resized = {(Bucket *)((char *)block + -(uintptr_t)block % sizeof(Bucket)), count,
                           block};
    for (size_t i = 0; i < table->count; i++)
        for (int way = 0; way < BUCKET_SIZE; way++)
            if (table->buckets[i].keys[way].words[0])
                put(bucket_of(&resized, table->buckets[i].keys[way]), table->buckets[i].keys[way],
                    table->buckets[i].entries[way]);
    status_table_free(table);
    *table = resized;
    return true;
}

void status_table_free(StatusTable *table) {
    free(table->block);
    *table = (StatusTable){0};
}

size_t status_table_bytes(const StatusTable *table) {
    return table->count * sizeof(Bucket);
}

double status_table_load(const StatusTable *table) {
    int used = 0;
    for (int i = 0; i < SAMPLED_BUCKETS * BUCKET_SIZE; i++)
        used += table->buckets[(size_t)i / BUCKET_SIZE * (table->count / SAMPLED_BUCKETS)]
                    .keys[i % BUCKET_SIZE]
                    .words[0] != 0;
    return (double)used / (SAMPLED_BUCKETS * BUCKET_SIZE);
}
