// Reads a text a word at a time, cutting it up in place.
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct {
    char *rest;
} Words;

// NULL at the end.
const char *words_next(Words *words);

// The text before the word `keyword`, which is passed over, or else all that is left. Trimmed.
const char *words_until(Words *words, const char *keyword);

// `what` names the number in the error.
bool words_number(Words *words, const char *what, uint64_t least, uint64_t most, uint64_t *number,
                  Error *error);

// Confirms that nothing is left.
bool words_end(Words *words, Error *error);
