// Why something was refused. A refusal of what a person typed or brought has a code, particulars
// and a place, which a front end can put into any language. Every error also has an English
// message, which the terminal, the library and the routes give as it is.
//
// All text here is valid UTF-8 with no control characters, whatever input it quotes.
#pragma once

#include <stdbool.h>

enum { MAX_PARTICULARS = 4 };

// Each number counts from 1, and is 0 where it does not apply.
typedef struct {
    int game;
    int line;
    int move;
    bool black; // the move's turn is Black's
} Place;

typedef struct {
    char message[400];
    const char *code; // NULL for a failure that no input caused, or that only a terminal can meet
    int particular_count;
    char particulars[MAX_PARTICULARS][100]; // the values in the message, in order
    Place place;
} Error;

void error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The format's conversions are the particulars. Each must end in s, d or u.
void error_refuse(Error *error, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Puts the place in front of the cause: "line 3" and "no stone" become "line 3: no stone".
void error_locate(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

// All are false, for `return FAIL(error, ...)`. As macros, they let the analyser see that.
#define FAIL(...) (error_set(__VA_ARGS__), false)
#define FAIL_AT(...) (error_locate(__VA_ARGS__), false)
// `make bindings` lists these codes for the page, which must word each in every language.
#define REFUSE(error, code, ...) (error_refuse(error, #code, __VA_ARGS__), false)

#define OUT_OF_MEMORY "out of memory"
