#include "players/name.h"

#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { BYTE_ORDER_MARK = 0xFEFF, BLANK_BRAILLE = 0x2800 };

// Normalising takes more than linear time, so it is not tried on text that cannot shrink to fit.
enum { MAX_TYPED_BYTES = 4 * MAX_NAME_BYTES };

static bool is_space(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return (character >= '\t' && character <= '\r') || character == BYTE_ORDER_MARK ||
           (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

static bool is_visible(int32_t character) {
    const utf8proc_property_t *property = utf8proc_get_property(character);
    bool mark =
        property->category >= UTF8PROC_CATEGORY_MN && property->category <= UTF8PROC_CATEGORY_ME;
    return !is_space(character) && !property->ignorable && !mark &&
           property->category != UTF8PROC_CATEGORY_CF && character != BLANK_BRAILLE;
}

static void trim(const char **start, const char **end) {
    const char *first = NULL;
    const char *last = *start;
    for (const char *cursor = *start; cursor < *end;) {
        const char *here = cursor;
        if (!is_space(utf8_next(&cursor, *end))) {
            first = first ? first : here;
            last = cursor;
        }
    }
    *start = first ? first : last;
    *end = last;
}

static bool check_characters(int most, const char *start, const char *end, Error *error) {
    int seen = 0;
    bool visible = false;
    int32_t previous = 0;
    int32_t state = 0;
    for (const char *cursor = start; cursor < end;) {
        int32_t character = utf8_next(&cursor, end);
        if (is_steering(character))
            return FAIL(error, "a name cannot hold the control or direction character U+%04X",
                        (unsigned)character);
        seen += !previous || utf8proc_grapheme_break_stateful(previous, character, &state);
        visible |= is_visible(character);
        previous = character;
    }
    if (!visible)
        return FAIL(error, "a name needs at least one character that can be seen");
    if (seen > most)
        return FAIL(error, "a name is at most %d characters, not %d", most, seen);
    return end - start <= MAX_NAME_BYTES ||
           FAIL(error, "a name is at most %d bytes", MAX_NAME_BYTES);
}

bool name_read_up_to(int most, const char *bytes, size_t length, Name *name, Error *error) {
    if (length > MAX_TYPED_BYTES)
        return FAIL(error, "a name is at most %d characters, in %d bytes", most, MAX_NAME_BYTES);
    utf8proc_uint8_t *normal = NULL;
    utf8proc_ssize_t size = utf8proc_map((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)length,
                                         &normal, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    if (size < 0)
        return FAIL(error, "the name cannot be read: %s", utf8proc_errmsg(size));
    const char *start = (const char *)normal;
    const char *end = start + size;
    trim(&start, &end);
    bool valid = check_characters(most, start, end, error);
    if (valid) {
        memcpy(name->text, start, (size_t)(end - start));
        name->text[end - start] = '\0';
    }
    free(normal);
    return valid;
}

bool name_read(const char *bytes, size_t length, Name *name, Error *error) {
    return name_read_up_to(MAX_NAME_CHARACTERS, bytes, length, name, error);
}

bool same_name(const char *a, const char *b) {
    const char *a_end = a + strlen(a);
    const char *b_end = b + strlen(b);
    while (a < a_end && b < b_end)
        if (utf8proc_toupper(utf8_next(&a, a_end)) != utf8proc_toupper(utf8_next(&b, b_end)))
            return false;
    return a == a_end && b == b_end;
}
