// The files of the data folder, which the build compiles in. Each is aligned to 64 bytes.
#pragma once

#include <stddef.h>

typedef struct {
    const unsigned char *bytes;
    size_t length;
} Shipped;

extern const Shipped DAILY_STARTS_TXT, PUZZLES_TSV, HOUSE_OPENINGS, TRADITIONAL_OPENINGS;
extern const Shipped HOUSE_WEIGHTS, TRADITIONAL_WEIGHTS, HOUSE_BOOK, TRADITIONAL_BOOK;
