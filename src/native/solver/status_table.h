// The solver's transposition table. A key is the whole position, clock and claim, so no two are
// ever confused. When it is full, what took least work is forgotten. Any thread may use it.
#pragma once

#include "solver/claim.h"

typedef struct {
    uint64_t words[2];
} StatusKey;

StatusKey status_key(const Claim *claim, const Position *position);
Goal status_key_goal(StatusKey key);

typedef struct Bucket Bucket;

// Start from {0}, and then resize it.
typedef struct {
    Bucket *buckets;
    size_t count;
    void *block;
} StatusTable;

// Keeps what it holds. False, with nothing changed, if memory runs out.
bool status_table_resize(StatusTable *table, size_t bytes);
void status_table_free(StatusTable *table);
size_t status_table_bytes(const StatusTable *table);

// The share of a sample of its entries that are in use.
double status_table_load(const StatusTable *table);

void status_prefetch(const StatusTable *table, StatusKey key);
bool status_find(const StatusTable *table, StatusKey key, Status *status);

// A proved entry is never changed, so each proof rests only on earlier ones and has no circle.
void status_store(StatusTable *table, StatusKey key, Status status);
void status_forget(StatusTable *table, StatusKey key);

// Calls `keeps` for every entry, and forgets those for which it is false.
typedef bool StatusFilter(StatusKey key, const Status *status, void *context);
void status_table_filter(StatusTable *table, StatusFilter *keeps, void *context);
