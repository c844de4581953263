// Splits a record's text into tags and words. It passes over comments, variations, move numbers
// and marks, and reads a word processor's dashes, quotes and spaces as plain ones.
#pragma once

#include "base/error.h"
#include "notation/tags.h"

enum { MAX_VARIATION_DEPTH = 64, MAX_WORD = 127 };

typedef enum { TOKEN_END, TOKEN_TAG, TOKEN_WORD } TokenKind;

typedef struct {
    TokenKind kind;
    int line;
    char word[MAX_WORD + 1]; // a tag's name, or a turn or result, not yet checked
    Text value;              // a tag's value
} Token;

// Start from scanner_open, and finish with scanner_close. The text must be UTF-8 and outlive it.
typedef struct {
    const char *cursor;
    const char *end;
    int line;
    Token token;
} Scanner;

Scanner scanner_open(const Text *text);
void scanner_close(Scanner *scanner);

// Passes over lines of prose at the cursor. A line with anything like a turn is not prose.
void scanner_skip_title(Scanner *scanner);

// Whether the character that begins the rest of a tag's value must be escaped, to be read back.
bool needs_backslash(const char *rest);

// Reads the next token into scanner->token. After a failure, the token's line says where.
bool scanner_advance(Scanner *scanner, Error *error);
