// The blocks of table files that were last read, in 64 MB. Any thread may use it.
#pragma once

#include "endgame_files/table_file.h"

typedef struct BlockCache BlockCache;

// NULL if memory runs out. The files that it reads must stay open, and in place, until it is freed.
BlockCache *block_cache_create(void);
void block_cache_free(BlockCache *cache);

// False if the cell's block is not in the cache.
bool block_cache_peek(BlockCache *cache, const EndgameTableFile *file, uint64_t cell, Value *value);

// Reads the block if need be. False if it is damaged.
bool block_cache_read(BlockCache *cache, const EndgameTableFile *file, uint64_t cell, Value *value,
                      Error *error);
