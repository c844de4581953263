#include "notation/encoding.h"

#include "base/unicode.h"

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT = 0xFFFD, DOS_END_OF_FILE = 0x1A };

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

static Encoding detect(const unsigned char *bytes, size_t length) {
    if (length < 2)
        return UTF8;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1]))
        return UTF16_LITTLE;
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1]))
        return UTF16_BIG;
    return UTF8;
}

static int32_t windows_1252(unsigned char byte) {
    static const uint16_t FROM_0X80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? FROM_0X80[byte - 0x80] : byte;
}

static int32_t utf16_unit(const char *at, Encoding encoding) {
    const unsigned char *bytes = (const unsigned char *)at;
    return encoding == UTF16_BIG ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

static int32_t utf16_next(const char **cursor, const char *end, Encoding encoding) {
    if (end - *cursor < 2) {
        *cursor = end;
        return REPLACEMENT;
    }
    int32_t high = utf16_unit(*cursor, encoding);
    *cursor += 2;
    if (high < 0xD800 || high > 0xDFFF)
        return high;
    int32_t low = end - *cursor >= 2 ? utf16_unit(*cursor, encoding) : 0;
    if (high >= 0xDC00 || low < 0xDC00 || low > 0xDFFF)
        return REPLACEMENT;
    *cursor += 2;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

static int32_t next_character(const char **cursor, const char *end, Encoding encoding) {
    if (encoding != UTF8)
        return utf16_next(cursor, end, encoding);
    unsigned char first = (unsigned char)**cursor;
    int32_t character = utf8_next(cursor, end);
    return character == NOT_UTF8 ? windows_1252(first) : character;
}

bool encoding_decode(const char *bytes, size_t length, Text *utf8, Error *error) {
    Encoding encoding = detect((const unsigned char *)bytes, length);
    const char *end = bytes + length;
    int32_t previous = 0;
    for (const char *cursor = bytes; cursor < end;) {
        size_t offset = (size_t)(cursor - bytes);
        int32_t character = next_character(&cursor, end, encoding);
        if (character == 0)
            return REFUSE(error, notText, "this is not text: byte %zu is a NUL", offset + 1);
        bool dropped = character == BYTE_ORDER_MARK || character == DOS_END_OF_FILE ||
                       (character == '\n' && previous == '\r');
        if (!dropped)
            utf8_append(utf8, character == '\r' ? '\n' : character);
        previous = character;
    }
    return !utf8->failed || FAIL(error, OUT_OF_MEMORY);
}
