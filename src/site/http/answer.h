// An answer of the API, before it is sent.
#pragma once

#include "base/text.h"
#include "store/denial.h"

typedef struct {
    int status;
    int retry_after;       // in seconds; 0 for no such header
    Text body;             // whoever sends it frees it
    const char *type;      // NULL for JSON
    const char *header[2]; // one more, as its name and value, or NULL
} Answer;

// The denial gives a code for programs, and the message is for people.
Answer answer_denial(Denial denial, const char *message);
