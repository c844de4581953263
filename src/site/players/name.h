// Players' names.
#pragma once

#include "base/error.h"

#include <stddef.h>

// Characters are counted as people see them. One of them can take many bytes.
enum { MAX_NAME_CHARACTERS = 24, MAX_NAME_BYTES = 1024 };

typedef struct {
    char text[MAX_NAME_BYTES + 1];
} Name;

// Trims UTF-8 and normalises it to NFC. Refuses a name that is empty, invisible or too long, or
// that holds a control or direction-override character.
bool name_read(const char *bytes, size_t length, Name *name, Error *error);

// The same, with another limit on its characters.
bool name_read_up_to(int most, const char *bytes, size_t length, Name *name, Error *error);

// Whether two names differ in letter case at most.
bool same_name(const char *a, const char *b);
