// The little of Unicode that the core needs. It has no tables, as it ships in the browser too.
#pragma once

#include "base/text.h"

enum { NOT_UTF8 = -1 };

// Decodes the character at *cursor, which must be before `end`, and moves past it.
// Gives NOT_UTF8, and moves one byte, where the bytes are not well-formed.
int32_t utf8_next(const char **cursor, const char *end);

void utf8_append(Text *text, int32_t character);

// Copies as many whole characters of these bytes as fit, with a NUL. It stops at a stray byte.
void utf8_copy(char *copy, size_t room, const char *bytes, size_t length);

// Whether a character steers a terminal or reorders the text around it, and so is unsafe to echo.
bool is_steering(int32_t character);

// For what utf8_next gives.
static inline bool is_printable(int32_t character) {
    return character != NOT_UTF8 && !is_steering(character);
}

// Turns each steering character and each stray byte into '?'.
void make_printable(char *string);
