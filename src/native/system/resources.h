// Memory and disk.
#pragma once

#include <stddef.h>
#include <stdint.h>

// How many more bytes may be used. Each is UINT64_MAX where the system will not say.
uint64_t memory_available(void);
uint64_t disk_available(const char *folder);

// Speeds up reads that are scattered over a large block. Call it before the block is first used.
void memory_prefer_huge_pages(void *block, size_t bytes);
