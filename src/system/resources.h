// How many more bytes may be used. Each is UINT64_MAX where the system will not say.
#pragma once

#include <stdint.h>

uint64_t memory_available(void);
uint64_t disk_available(const char *folder);
