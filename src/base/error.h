// Why something was refused, in words for the person who asked. The message is always valid UTF-8
// with no control characters, whatever input it quotes, so hosts may show or log it as it is.
#pragma once

#include <stdbool.h>

typedef struct {
    char message[400];
} Error;

void error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Puts the place in front of the cause: "line 3" and "no stone" become "line 3: no stone".
void error_locate(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Both are false, for `return FAIL(error, ...)`. As macros, they let the analyser see that.
#define FAIL(...) (error_set(__VA_ARGS__), false)
#define FAIL_AT(...) (error_locate(__VA_ARGS__), false)

#define OUT_OF_MEMORY "out of memory"
