// Why one turn was worse than another, read from the lines that the master found after each.
#pragma once

#include "engine/master.h"

typedef enum {
    NO_SIMPLE_REASON,
    LEFT_RUN_OPEN,
    WENT_TOO_FAR,
    STOPPED_TOO_SOON,
    MISSED_CAPTURE,
    REASONS
} Reason;

typedef struct {
    Reason reason;
    int played_takes;
    int best_takes;
    int reply_takes; // the reply to the turn played
    // The step of that reply which takes most, if any takes.
    Step blow;
    Bitboard run;
} Explanation;

// Each line begins with a turn in `before`. If the best turn's position can be reached by part of
// the chain played, or by carrying it on, that route replaces the one in `best`.
Explanation explain(const Rules *rules, const Position *before, const BestLine *played,
                    BestLine *best);

const char *reason_name(Reason reason);
