#include "endgame_files/block_cache.h"

#include <pthread.h>
#include <stdlib.h>

enum { SLOT_BITS = 12, SLOTS = 1 << SLOT_BITS };

typedef struct {
    pthread_mutex_t lock;
    const EndgameTableFile *file; // NULL if the slot is empty
    uint64_t block;
} CacheSlot;

struct BlockCache {
    CacheSlot slots[SLOTS];
    uint8_t blocks[SLOTS][BLOCK_BYTES];
};

BlockCache *block_cache_create(void) {
    BlockCache *cache = calloc(1, sizeof *cache);
    for (int i = 0; cache && i < SLOTS; i++)
        pthread_mutex_init(&cache->slots[i].lock, NULL);
    return cache;
}

void block_cache_free(BlockCache *cache) {
    for (int i = 0; cache && i < SLOTS; i++)
        pthread_mutex_destroy(&cache->slots[i].lock);
    free(cache);
}

// With no `error` to give, it reads nothing from the disk.
static bool look_up(BlockCache *cache, const EndgameTableFile *file, uint64_t cell, Value *value,
                    Error *error) {
    const EndgameTableFacts *facts = &file->facts;
    TableKind kind = (TableKind)facts->kind;
    uint64_t block = cell / block_cells(kind);
    uint64_t name = block << 8 | facts->own << 4 | facts->other << 1 | kind;
    size_t place = name * 0x9E3779B97F4A7C15 >> (64 - SLOT_BITS);
    CacheSlot *slot = &cache->slots[place];
    pthread_mutex_lock(&slot->lock);
    bool found = slot->file == file && slot->block == block;
    if (!found && error) {
        found = table_read_block(file, block, cache->blocks[place], error);
        slot->file = found ? file : NULL;
        slot->block = block;
    }
    if (found)
        *value = block_value(cache->blocks[place], kind, cell);
    pthread_mutex_unlock(&slot->lock);
    return found;
}

bool block_cache_peek(BlockCache *cache, const EndgameTableFile *file, uint64_t cell,
                      Value *value) {
    return look_up(cache, file, cell, value, NULL);
}

bool block_cache_read(BlockCache *cache, const EndgameTableFile *file, uint64_t cell, Value *value,
                      Error *error) {
    return look_up(cache, file, cell, value, error);
}
