// How the page calls the core. It writes its arguments, as NUL-terminated UTF-8, into the space
// that `arguments` gives it, and passes their addresses. Each call returns one JSON value, which
// lasts until the next call. A refused call returns {"error": Cause}, and one that gives bytes
// returns {"bytes": [start, end]}, which are addresses.
//
// `make bindings` turns each EXPORT into TypeScript: its second argument is the answer's type, and
// TEXT gives the type of a parameter that arrives as text.
#pragma once

#include "base/error.h"
#include "base/text.h"

#ifdef __wasm__
#define EXPORT(name, ...) __attribute__((export_name(#name)))
#define IMPORT(name) __attribute__((import_module("platform"), import_name(#name)))
#else
#define EXPORT(name, ...)
#define IMPORT(name)
#endif

// A list has spaces between its items. A Line is three texts in a row: see line.h.
#define TEXT(type) const char *

IMPORT(now) double platform_now(void *context);

// Empties the answer and gives it, to be written to.
Text *answer_begin(void);
const char *answer_end(void);

// Each gives a whole answer. A written text is freed.
const char *answer_error(const Error *error);
const char *answer_flag(bool flag);
const char *answer_written(Text *text);
const char *answer_name(const char *name); // null for NULL

// Room for the bytes of an answer, or NULL. It takes the place of the call's arguments.
uint8_t *answer_space(size_t size);
const char *answer_bytes(const uint8_t *bytes, size_t size);

// Each writes one member, or one element if `key` is NULL.
void json_open(Text *out, const char *key, char bracket);
void json_text(Text *out, const char *key, const char *text);
void json_number(Text *out, const char *key, int number);
void json_flag(Text *out, const char *key, bool flag);
void json_cause(Text *out, const char *key, const Error *error);

// A text that is then freed.
void json_written(Text *out, const char *key, Text *text);
