// Splits a person's record into tokens. Only spaces and punctuation are passed over.
#pragma once

#include "notation/spelling.h"

enum { MAX_VARIATION_DEPTH = 64 };

typedef enum {
    TOKEN_END,
    TOKEN_SGF, // which is not read: the scanner stays before it
    TOKEN_TAG,
    TOKEN_WORD, // a turn, or something that should have been one
    TOKEN_RESULT,
    TOKEN_NUMBER,
    TOKEN_MARK, // such as ?! or $6
    TOKEN_COMMENT,
    TOKEN_LINE_COMMENT,
    TOKEN_VARIATION,
} TokenKind;

typedef struct {
    TokenKind kind;
    Scanner start;
    Scanner text; // without the brackets, or the sign that begins a comment
    union {
        Tag tag;
        struct {
            char word[MAX_WORD + 1]; // in our spelling, if it is a turn
            bool is_turn;            // by its spelling; it may still be illegal
            StatedCounts counts;
        };
        Result result;
        int number;
    };
} Token;

// After a failure the token has its kind and start, and the scanner has moved on.
bool token_read(Scanner *scanner, Token *token, Error *error);

// Plays a word. A turn that takes other numbers of stones than it states is refused.
bool token_play(const Token *token, Game *game, Error *error);

// Whether it is a number, a mark, a comment or a variation.
static inline bool is_aside(TokenKind kind) {
    return kind >= TOKEN_NUMBER;
}
