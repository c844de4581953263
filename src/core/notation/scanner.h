// A place in a record's text. It reads a word processor's dashes, quotes and spaces as plain ones.
// To look ahead, read from a copy.
#pragma once

#include "base/error.h"
#include "notation/tags.h"

enum { MAX_WORD = 127 };

// What is read for any character that has no meaning in a record.
enum { OTHER = '~' };

typedef struct {
    const char *cursor;
    const char *end;
    int line;
} Scanner;

// The text must be UTF-8, and outlive the scanner.
Scanner scanner_open(const char *text);

// The next character in its plain form, or NUL at the end.
char scanner_peek(const Scanner *scanner);
char scanner_take(Scanner *scanner);

// Each is about the next character, or all the next ones, that are in `set`.
bool scanner_sees(const Scanner *scanner, const char *set);
bool scanner_accept(Scanner *scanner, const char *set);
void scanner_skip(Scanner *scanner, const char *set);

static inline bool is_letter(char c) {
    return lower_case(c) >= 'a' && lower_case(c) <= 'z';
}

// Reads one character or more, up to one of `enders`. `word` has room for `limit` bytes and a NUL.
bool scanner_read_word(Scanner *scanner, const char *enders, size_t limit, char *word,
                       Error *error);

typedef struct {
    char name[MAX_TAG_NAME + 1];
    char value[MAX_TAG_VALUE + 1];
} Tag;

// Reads the tag whose [ is next.
bool scanner_read_tag(Scanner *scanner, Tag *tag, Error *error);

// Whether the character that begins the rest of a tag's value must be escaped, to be read back.
bool needs_backslash(const char *rest);
