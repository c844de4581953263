// Whoever follows a match, which itself prints nothing. Any of the match's threads may call these,
// and each may be NULL.
#pragma once

#include "match/tally.h"
#include "notation/record.h"

typedef struct {
    // Asked many times a second. Once it says no it must go on saying so, and the match soon fails.
    bool (*goes_on)(void *context);
    // A forfeit, or a warning about a program.
    void (*hear)(const char *remark, void *context);
    // These two are called by one thread at a time. The first is told the score before each pair.
    void (*see_score)(const Tally *tally, void *context);
    // Each game that counts, resumed ones too. It may take the record over, by emptying it.
    void (*take_game)(Record *record, void *context);
    void *context;
} Audience;

static inline bool audience_stays(const Audience *audience, Error *error) {
    return !audience->goes_on || audience->goes_on(audience->context) ||
           FAIL(error, "the match was stopped");
}

static inline void audience_tell(const Audience *audience, const Error *remark) {
    if (audience->hear)
        audience->hear(remark->message, audience->context);
}
