// Why a request is not granted. The error then has the particulars.
#pragma once

#include "base/error.h"

typedef enum {
    GRANTED,
    DENIED_MALFORMED,
    DENIED_NO_TOKEN,
    DENIED_WRONG_TOKEN,
    DENIED_SHUT_OUT,
    DENIED_WRONG_CODE,
    DENIED_NOT_INVITED,
    DENIED_NOT_ALLOWED, // to a pupil, or to anyone but a classroom's teacher
    DENIED_STILL_OPEN,
    DENIED_MISSING,
    DENIED_METHOD,
    DENIED_TIMEOUT,
    DENIED_CONFLICT,
    DENIED_FULL, // no seat, or no place in a club or a list
    DENIED_NAME_TAKEN,
    DENIED_HIDDEN, // by the host, as only its owner is told
    DENIED_TOO_LARGE,
    DENIED_TOO_MANY_WINS,
    DENIED_NAME,
    DENIED_TERMS,
    DENIED_ILLEGAL_TURN,
    DENIED_RUN,
    DENIED_RECORD,
    DENIED_REFUSED_WORD,
    DENIED_CLOSED_DATE,
    DENIED_ADDRESS_LIMIT,
    DENIED_TOO_MANY_SAVES,
    DENIED_TOO_MANY_GUESSES,
    DENIED_TOO_MANY_SEEKS,
    DENIED_MUST_WAIT, // after abandoning games
    DENIED_BUSY,
    DENIED_STORE,
    DENIED_STOPPING,
    DENIALS
} Denial;

// How a denial is given over HTTP.
typedef struct {
    const char *code;
    int status;
    int retry_seconds; // 0 if trying again will not help
} DenialForm;

extern const DenialForm DENIAL_FORMS[DENIALS];

#define DENY(denial, ...) (error_set(__VA_ARGS__), denial)

// Passes a denial on to the caller.
#define TRY(call)                                                                                  \
    do {                                                                                           \
        Denial tried = (call);                                                                     \
        if (tried)                                                                                 \
            return tried;                                                                          \
    } while (0)
