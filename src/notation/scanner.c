#include "notation/scanner.h"

#include "base/unicode.h"

#include <string.h>

// What `plain` gives for any character that has no meaning in a record.
enum { OTHER = '~' };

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

static bool is_one_of(char c, const char *set) {
    return c && strchr(set, c);
}

static bool is_letter(char c) {
    return lower_case(c) >= 'a' && lower_case(c) <= 'z';
}

// The next character in its plain form, or NUL at the end.
static char peek(const Scanner *scanner) {
    const char *cursor = scanner->cursor;
    return (char)(cursor < scanner->end ? plain(utf8_next(&cursor, scanner->end)) : 0);
}

static char take(Scanner *scanner) {
    char c = peek(scanner);
    if (c)
        utf8_next(&scanner->cursor, scanner->end);
    scanner->line += c == '\n';
    return c;
}

static void skip_while(Scanner *scanner, const char *set) {
    while (is_one_of(peek(scanner), set))
        take(scanner);
}

// False if the text ends first.
static bool skip_past(Scanner *scanner, char last) {
    char c = take(scanner);
    while (c && c != last)
        c = take(scanner);
    return c == last;
}

Scanner scanner_open(const Text *text) {
    const char *start = text_string(text);
    return (Scanner){.cursor = start, .end = start + text->length, .line = 1};
}

void scanner_close(Scanner *scanner) {
    text_free(&scanner->token.value);
}

static bool line_is_prose(Scanner line) {
    skip_while(&line, " ");
    if (!peek(&line) || is_one_of(peek(&line), "[{(*"))
        return false;
    int letters_in_a_row = 0;
    bool has_word = false;
    for (char c = take(&line); c && c != '\n'; c = take(&line)) {
        // A lone letter and a digit may be a point, however badly the rest is typed.
        if (is_digit(c) && letters_in_a_row == 1)
            return false;
        letters_in_a_row = is_letter(c) || c == OTHER ? letters_in_a_row + 1 : 0;
        has_word |= letters_in_a_row >= 3;
    }
    return has_word;
}

void scanner_skip_title(Scanner *scanner) {
    for (skip_while(scanner, " \n"); line_is_prose(*scanner); skip_while(scanner, " \n"))
        skip_past(scanner, '\n');
}

static bool skip_comment(Scanner *scanner, Error *error) {
    return skip_past(scanner, '}') ||
           REFUSE(error, openComment, "a comment opened with { is never closed");
}

static bool skip_variation(Scanner *scanner, Error *error) {
    int depth = 0;
    do {
        char c = take(scanner);
        if (!c)
            return REFUSE(error, openVariation, "a variation opened with ( is never closed");
        if (c == '{' && !skip_comment(scanner, error))
            return false;
        depth += (c == '(') - (c == ')');
        if (depth > MAX_VARIATION_DEPTH)
            return REFUSE(error, deepVariations, "variations are more than %d deep",
                          MAX_VARIATION_DEPTH);
    } while (depth > 0);
    return true;
}

// A number stands alone or before a dot, a bracket or a turn. In 1-0 it is part of a result.
static bool skip_move_number(Scanner *scanner) {
    Scanner ahead = *scanner;
    skip_while(&ahead, "0123456789");
    if (ahead.cursor == scanner->cursor || is_one_of(peek(&ahead), "-/"))
        return false;
    skip_while(&ahead, "):");
    *scanner = ahead;
    return true;
}

// A semicolon begins a comment, unless it touches the word before: then it divides columns.
static bool skip_to_token(Scanner *scanner, Error *error) {
    if (scanner->token.kind == TOKEN_WORD)
        skip_while(scanner, ";");
    for (;;) {
        skip_while(scanner, " \n,.|!?+#");
        scanner->token.line = scanner->line;
        char c = peek(scanner);
        if (c == '{' || c == '(') {
            if (!(c == '{' ? skip_comment(scanner, error) : skip_variation(scanner, error)))
                return false;
        } else if (c == ';' || c == '%') {
            skip_past(scanner, '\n');
        } else if (c == '$') {
            skip_while(scanner, "$0123456789");
        } else if (skip_move_number(scanner)) {
            skip_while(scanner, ";");
        } else {
            return true;
        }
    }
}

static bool read_word(Scanner *scanner, const char *enders, size_t limit, Error *error) {
    char *word = scanner->token.word;
    size_t length = 0;
    word[0] = '\0';
    // The first character is always taken, so that a stray bracket is reported and not looped on.
    do {
        const char *start = scanner->cursor;
        char c = take(scanner);
        size_t size = c == OTHER ? (size_t)(scanner->cursor - start) : 1;
        if (length + size > limit)
            return REFUSE(error, longWord, "'%.20s...' is longer than %zu bytes", word, limit);
        memcpy(word + length, c == OTHER ? start : &c, size);
        length += size;
        word[length] = '\0';
    } while (peek(scanner) && !is_one_of(peek(scanner), enders));
    return true;
}

// A quote closes a value only before the ], as other software leaves inner quotes unescaped.
static bool skip_tag_end(Scanner *scanner) {
    Scanner ahead = *scanner;
    if (take(&ahead) != '"')
        return false;
    skip_while(&ahead, " ");
    if (take(&ahead) != ']')
        return false;
    *scanner = ahead;
    return true;
}

bool needs_backslash(const char *rest) {
    Scanner ahead = {.cursor = rest, .end = rest + strlen(rest)};
    return is_one_of(*rest, "\\\"") || skip_tag_end(&ahead);
}

static void skip_backslash(Scanner *scanner) {
    Scanner ahead = *scanner;
    if (take(&ahead) == '\\' && is_one_of(peek(&ahead), "\\\""))
        *scanner = ahead;
}

static bool read_tag(Scanner *scanner, Error *error) {
    Token *token = &scanner->token;
    take(scanner);
    skip_while(scanner, " ");
    if (!is_letter(peek(scanner)))
        return REFUSE(error, tagForm, "a tag is written [Name \"value\"]");
    if (!read_word(scanner, " \n\"]", MAX_TAG_NAME, error))
        return false;
    skip_while(scanner, " ");
    if (take(scanner) != '"')
        return REFUSE(error, tagQuotes, "the value of the tag %s must be in quotes", token->word);
    text_clear(&token->value);
    while (!skip_tag_end(scanner)) {
        skip_backslash(scanner);
        const char *start = scanner->cursor;
        char c = take(scanner);
        if (!c || c == '\n')
            return REFUSE(error, openTag, "the tag %s is not closed with \"]", token->word);
        text_append_bytes(&token->value, start, (size_t)(scanner->cursor - start));
        if (token->value.length > MAX_TAG_VALUE)
            return REFUSE(error, longTag, "the tag %s is longer than %d bytes", token->word,
                          MAX_TAG_VALUE);
    }
    return !token->value.failed || FAIL(error, OUT_OF_MEMORY);
}

bool scanner_advance(Scanner *scanner, Error *error) {
    if (!skip_to_token(scanner, error))
        return false;
    char c = peek(scanner);
    if (!c) {
        scanner->token.kind = TOKEN_END;
        return true;
    }
    scanner->token.kind = c == '[' ? TOKEN_TAG : TOKEN_WORD;
    return c == '[' ? read_tag(scanner, error)
                    : read_word(scanner, " \n,.;|!?+#$[{(", MAX_WORD, error);
}
