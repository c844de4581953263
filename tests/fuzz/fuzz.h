// What the fuzz targets share. Beyond not crashing, each holds its reader to a property.
#pragma once

#include "base/error.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Whatever is read must be written and read again as the same. Any refusal must be printable.
void read_games(const char *bytes, size_t size);

static inline void require(bool property) {
    if (!property)
        abort();
}

static inline void require_printable(const char *text) {
    const char *end = text + strlen(text);
    require(text < end);
    while (text < end) {
        int32_t character = utf8_next(&text, end);
        require(character != NOT_UTF8 && !is_steering(character));
    }
}

// The input as a string of exactly its size, so that ASan sees a read past its end.
static inline char *input_string(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    require(text != NULL);
    return text;
}
