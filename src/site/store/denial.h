// Why a request about an online game or a club is not granted. The error then has the particulars.
#pragma once

#include "base/error.h"

typedef enum {
    GRANTED,
    DENIED_MALFORMED,
    DENIED_NO_TOKEN,
    DENIED_WRONG_TOKEN,
    DENIED_MISSING,
    DENIED_NOT_NOW,
    DENIED_FULL, // no seat, or no place in a club
    DENIED_NAME_TAKEN,
    DENIED_NAME,
    DENIED_TERMS,
    DENIED_ILLEGAL_TURN,
    DENIED_ADDRESS_LIMIT,
    DENIED_BUSY,
    DENIED_STORE,
    DENIALS
} Denial;

#define DENY(denial, ...) (error_set(__VA_ARGS__), denial)

// Passes a denial on to the caller.
#define TRY(call)                                                                                  \
    do {                                                                                           \
        Denial tried = (call);                                                                     \
        if (tried)                                                                                 \
            return tried;                                                                          \
    } while (0)
