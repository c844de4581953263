// The codes by which a device joins a player, as people read and type them.
#pragma once

#include "store/secrets.h"

// A short code is digits alone, which can be read aloud in any language.
enum { SHORT_CODE_DIGITS = 9, CARD_CODE_LETTERS = 10, RECOVERY_CODE_LETTERS = 20 };

typedef enum { SHORT_CODE, CARD_CODE, RECOVERY_CODE } CodeKind;

typedef struct {
    CodeKind kind;
    char letters[RECOVERY_CODE_LETTERS + 1];
} Code;

typedef struct {
    char text[2 * RECOVERY_CODE_LETTERS];
} CodeText;

Code code_draw(CodeKind kind);
Code code_derive(CodeKind kind, Derivation derivation);

// In groups, with spaces between.
CodeText code_text(const Code *code);

// It ignores letter case, spaces and punctuation, and reads a letter as the one that it looks like.
bool code_read(const char *typed, Code *code, Error *error);

Digest code_digest(const Code *code);
