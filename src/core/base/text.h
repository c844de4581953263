// A growing string. Start from `Text text = {0}` and finish with text_free.
// A failed allocation sets `failed` and drops later appends, so writers check once, at the end.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
    bool failed;
} Text;

void text_append(Text *text, const char *string);
void text_append_bytes(Text *text, const char *bytes, size_t length);
void text_printf(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Never NULL, and always terminated.
const char *text_string(const Text *text);

// Empties the text and keeps its memory.
void text_clear(Text *text);
void text_free(Text *text);

// Reads a whole string of decimal digits, with no sign or space, that is at most `limit`.
bool number_read(const char *digits, size_t length, uint64_t limit, uint64_t *number);

// Compares ASCII letters without regard to case, whatever the locale.
bool same_word(const char *a, const char *b);

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char lower_case(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}
