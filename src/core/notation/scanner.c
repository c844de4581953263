#include "notation/scanner.h"

#include "base/unicode.h"

#include <string.h>

static char plain(int32_t c) {
    if (c == '\t' || c == '\f' || c == '\v' || c == 0xA0 || (c >= 0x2000 && c <= 0x200B) ||
        c == 0x202F || c == 0x3000)
        return ' ';
    if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212)
        return '-';
    if ((c >= 0x201C && c <= 0x201F) || c == 0xAB || c == 0xBB)
        return '"';
    if (c == 0x2026)
        return '.';
    return (char)(c > 0 && c < 0x80 ? c : OTHER);
}

Scanner scanner_open(const char *text) {
    return (Scanner){.cursor = text, .end = text + strlen(text), .line = 1};
}

char scanner_peek(const Scanner *scanner) {
    const char *cursor = scanner->cursor;
    return (char)(cursor < scanner->end ? plain(utf8_next(&cursor, scanner->end)) : 0);
}

char scanner_take(Scanner *scanner) {
    char c = scanner_peek(scanner);
    if (c)
        utf8_next(&scanner->cursor, scanner->end);
    scanner->line += c == '\n';
    return c;
}

bool scanner_sees(const Scanner *scanner, const char *set) {
    char c = scanner_peek(scanner);
    return c && strchr(set, c);
}

bool scanner_accept(Scanner *scanner, const char *set) {
    return scanner_sees(scanner, set) && scanner_take(scanner);
}

void scanner_skip(Scanner *scanner, const char *set) {
    while (scanner_sees(scanner, set))
        scanner_take(scanner);
}

bool scanner_read_word(Scanner *scanner, const char *enders, size_t limit, char *word,
                       Error *error) {
    size_t length = 0;
    word[0] = '\0';
    // The first character is always taken, so that a stray bracket is reported and not looped on.
    do {
        const char *start = scanner->cursor;
        char c = scanner_take(scanner);
        size_t size = c == OTHER ? (size_t)(scanner->cursor - start) : 1;
        if (length + size > limit)
            return REFUSE(error, longWord, "'%.20s...' is longer than %zu bytes", word, limit);
        memcpy(word + length, c == OTHER ? start : &c, size);
        length += size;
        word[length] = '\0';
    } while (scanner_peek(scanner) && !scanner_sees(scanner, enders));
    return true;
}

// A quote closes a value only before the ], as other software leaves inner quotes unescaped.
static bool skip_tag_end(Scanner *scanner) {
    Scanner ahead = *scanner;
    if (!scanner_accept(&ahead, "\""))
        return false;
    scanner_skip(&ahead, " ");
    if (!scanner_accept(&ahead, "]"))
        return false;
    *scanner = ahead;
    return true;
}

bool needs_backslash(const char *rest) {
    Scanner ahead = scanner_open(rest);
    return *rest == '\\' || *rest == '"' || skip_tag_end(&ahead);
}

static void skip_backslash(Scanner *scanner) {
    Scanner ahead = *scanner;
    if (scanner_take(&ahead) == '\\' && scanner_sees(&ahead, "\\\""))
        *scanner = ahead;
}

bool scanner_read_tag(Scanner *scanner, Tag *tag, Error *error) {
    scanner_take(scanner);
    scanner_skip(scanner, " ");
    if (!is_letter(scanner_peek(scanner)))
        return REFUSE(error, tagForm, "a tag is written [Name \"value\"]");
    if (!scanner_read_word(scanner, " \n\"]", MAX_TAG_NAME, tag->name, error))
        return false;
    scanner_skip(scanner, " ");
    if (!scanner_accept(scanner, "\""))
        return REFUSE(error, tagQuotes, "the value of the tag %s must be in quotes", tag->name);
    size_t length = 0;
    while (!skip_tag_end(scanner)) {
        skip_backslash(scanner);
        const char *start = scanner->cursor;
        if (scanner_sees(scanner, "\n") || !scanner_take(scanner))
            return REFUSE(error, openTag, "the tag %s is not closed with \"]", tag->name);
        size_t size = (size_t)(scanner->cursor - start);
        if (length + size > MAX_TAG_VALUE)
            return REFUSE(error, longTag, "the tag %s is longer than %d bytes", tag->name,
                          MAX_TAG_VALUE);
        memcpy(tag->value + length, start, size);
        length += size;
    }
    tag->value[length] = '\0';
    return true;
}
