// Reads a line of the Universal Game Interface a word at a time. It cuts the line up in place.
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { MAX_UGI_LINE = 1 << 20 };

typedef struct {
    char *rest;
} Words;

// NULL at the end of the line.
const char *words_next(Words *words);

// The text before the word `keyword`, which is passed over, or else all that is left. Trimmed.
const char *words_until(Words *words, const char *keyword);

// `what` names the number in the error.
bool words_number(Words *words, const char *what, uint64_t least, uint64_t most, uint64_t *number,
                  Error *error);

// Confirms that nothing is left.
bool words_end(Words *words, Error *error);
