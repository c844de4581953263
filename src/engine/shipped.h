// The files of the data folder, which the build compiles in. Each is aligned to 32 bytes.
#pragma once

#include <stddef.h>

typedef struct {
    const unsigned char *bytes;
    size_t length;
} Shipped;

extern const Shipped PUZZLES_TSV, HOUSE_WEIGHTS, TRADITIONAL_WEIGHTS, HOUSE_BOOK, TRADITIONAL_BOOK;
