#include "base/unicode.h"

#include <string.h>

int32_t utf8_next(const char **cursor, const char *end) {
    static const int32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*cursor)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    int trailing = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || end - *cursor < trailing)
        return NOT_UTF8;
    int32_t character = bytes[0] & (0x3F >> trailing);
    for (int i = 1; i <= trailing; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return NOT_UTF8;
        character = character << 6 | (bytes[i] & 0x3F);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < SMALLEST[trailing] || character > 0x10FFFF || surrogate)
        return NOT_UTF8;
    *cursor += trailing;
    return character;
}

void utf8_append(Text *text, int32_t character) {
    static const int LEAD[] = {0, 0xC0, 0xE0, 0xF0};
    int trailing = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    char bytes[4] = {(char)(LEAD[trailing] | character >> (6 * trailing))};
    for (int i = 1; i <= trailing; i++)
        bytes[i] = (char)(0x80 | (character >> (6 * (trailing - i)) & 0x3F));
    text_append_bytes(text, bytes, (size_t)trailing + 1);
}

void utf8_copy(char *copy, size_t room, const char *bytes, size_t length) {
    const char *end = bytes + (length < room ? length : room - 1);
    size_t whole = 0;
    for (const char *cursor = bytes; cursor < end && utf8_next(&cursor, end) != NOT_UTF8;)
        whole = (size_t)(cursor - bytes);
    memcpy(copy, bytes, whole);
    copy[whole] = '\0';
}

bool is_steering(int32_t character) {
    bool control = character < 0x20 || (character >= 0x7F && character <= 0x9F);
    bool direction_mark = character == 0x061C || character == 0x200E || character == 0x200F;
    bool separator_or_override = character >= 0x2028 && character <= 0x202E;
    bool isolate = character >= 0x2066 && character <= 0x2069;
    return control || direction_mark || separator_or_override || isolate;
}

void make_printable(char *string) {
    const char *end = string + strlen(string);
    char *out = string;
    for (const char *cursor = string; cursor < end;) {
        const char *start = cursor;
        int32_t character = utf8_next(&cursor, end);
        if (!is_printable(character)) {
            *out++ = '?';
            continue;
        }
        while (start < cursor)
            *out++ = *start++;
    }
    *out = '\0';
}
