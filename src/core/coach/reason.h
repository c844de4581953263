// The reasons for which one turn is worse than another, and the facts that each is told with.
#pragma once

#include "engine/master.h"

typedef enum {
    NO_SIMPLE_REASON,
    LEFT_RUN_OPEN,
    WENT_TOO_FAR,
    STOPPED_TOO_SOON,
    MISSED_CAPTURE,
    FORCED_CAPTURE,
    NO_SAFE_STEP,
    LOSES_STONES,
    MISSED_GAIN,
    LOSES_GAME,
    MISSED_WIN,
    COUNT_AT_LIMIT,
    TABLE_WIN_LET_GO,
    TABLE_DRAW_LET_GO,
    COUNT_WIN_LET_GO,
    LOST_ON_THE_COUNT,
    WIN_TO_LOSS,
    LOST_ENDING,
    MISSED_ENDING,
    CRAMPED,
    FREES_ENEMY,
    // Only a lesson gives these.
    WEAK_POINT,
    SLOWER_WIN,
    NO_WIN_IN_TIME,
    REASONS
} Reason;

// How the mover stands after the first turns of a line.
typedef struct {
    int takes;
    int loses;
    int own_left;
    int enemy_left;
    int safe_steps; // of the side that is then to move
} LineCounts;

typedef struct {
    Reason reason;
    int turns; // of both sides, from the turn in question to the last that the reason speaks of
    // The same span as it is told. "N turns" always counts those of the one side that is spoken of.
    int told_turns;
    LineCounts played;
    LineCounts best;
    Point stop; // where the best turn ends
    Step blow;  // the first step of the reply that takes a run left open
    // That run. Or, to be counted and not named, as they stand on a later board: what a forced
    // capture costs, or what has no safe step.
    Bitboard stones;
} Explanation;

// The particulars of a reason that is already known, and that speaks of so many turns.
Explanation explain_as(Reason reason, int turns, const Rules *rules, const Position *before,
                       const BestLine *played, const BestLine *best);

const char *reason_name(Reason reason);
