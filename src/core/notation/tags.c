#include "notation/tags.h"

#include "base/unicode.h"

#include <string.h>

static const char *following(const char *string) {
    return string + strlen(string) + 1;
}

const char *tag_value(const char *name) {
    return following(name);
}

const char *tags_next(const Tags *tags, const char *name) {
    if (tags->strings.length == 0 || tags->strings.failed)
        return NULL;
    const char *next = name ? following(tag_value(name)) : tags->strings.data;
    return next < tags->strings.data + tags->strings.length ? next : NULL;
}

const char *tags_find(const Tags *tags, const char *name) {
    for (const char *other = NULL; (other = tags_next(tags, other));)
        if (same_word(other, name))
            return tag_value(other);
    return NULL;
}

static bool fits_on_a_line(const char *value) {
    for (const char *end = value + strlen(value); value < end;) {
        int32_t character = utf8_next(&value, end);
        if (character == NOT_UTF8 || character == '\n' || character == '\r')
            return false;
    }
    return true;
}

bool tag_is_derived(const char *name) {
    return same_word(name, "Variant") || same_word(name, "Vela") || same_word(name, "FEN") ||
           same_word(name, "Result");
}

bool tags_add(Tags *tags, const char *name, const char *value, Error *error) {
    if (tags->count == MAX_TAGS && !tag_is_derived(name))
        return REFUSE(error, tooManyTags, "a game has at most %d tags", MAX_TAGS);
    if (tags_find(tags, name))
        return REFUSE(error, tagTwice, "the tag %s is given twice", name);
    if (strlen(value) > MAX_TAG_VALUE || !fits_on_a_line(value))
        return REFUSE(error, tagValue, "the tag %s must be one line of UTF-8, of at most %d bytes",
                      name, MAX_TAG_VALUE);
    text_append_bytes(&tags->strings, name, strlen(name) + 1);
    text_append_bytes(&tags->strings, value, strlen(value) + 1);
    tags->count += !tag_is_derived(name);
    return !tags->strings.failed || FAIL(error, OUT_OF_MEMORY);
}

bool tags_add_all(Tags *tags, const Tags *others, Error *error) {
    for (const char *name = NULL; others && (name = tags_next(others, name));)
        if (!tags_add(tags, name, tag_value(name), error))
            return false;
    return true;
}

void tags_free(Tags *tags) {
    text_free(&tags->strings);
    tags->count = 0;
}
