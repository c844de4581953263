// The tags of one game, in the order they were added. Start from {0} and finish with tags_free.
#pragma once

#include "base/error.h"
#include "base/text.h"

enum { MAX_TAGS = 64, MAX_TAG_NAME = 64, MAX_TAG_VALUE = 4096 };

typedef struct {
    Text strings; // name, NUL, value, NUL, for each tag
    int count;    // of those that are not derived
} Tags;

// Variant, Vela, FEN and Result are written from the game itself. They do not count against
// MAX_TAGS, so that whatever was read can be written and read again.
bool tag_is_derived(const char *name);

// Refuses a second tag of the same name, more than MAX_TAGS, and what could not be read back.
bool tags_add(Tags *tags, const char *name, const char *value, Error *error);

// Adds each of `others`, which may be NULL.
bool tags_add_all(Tags *tags, const Tags *others, Error *error);

// Names match in any letter case. NULL if there is no such tag.
const char *tags_find(const Tags *tags, const char *name);

// Walks the names: begin with NULL, and stop at NULL.
const char *tags_next(const Tags *tags, const char *name);

// The value that belongs to a name given by tags_next.
const char *tag_value(const char *name);

void tags_free(Tags *tags);
