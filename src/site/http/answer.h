// An answer of the API, made on any thread and sent later from the event loop.
#pragma once

#include "base/text.h"

#include <jansson.h>

typedef struct {
    int status;
    int retry_after;       // in seconds; 0 for no such header
    Text body;             // whoever sends it frees it
    const char *type;      // NULL for JSON
    const char *header[2]; // one more, as its name and value, or NULL
} Answer;

// Appends the value, and releases it. NULL makes the text fail.
void text_append_json(Text *text, json_t *value);

// Releases the value. If it is NULL, for lack of memory, the answer is a 503.
Answer answer_json(int status, json_t *value);

// `code` is for programs, and `message` for people.
Answer answer_error(int status, const char *code, const char *message);

// The store failed, or the server is too busy: try again later.
Answer answer_unavailable(const char *code, const char *message);
