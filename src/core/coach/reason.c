#include "coach/reason.h"

#include "coach/course.h"

static LineCounts counts_after(const Course *course, int turns) {
    const Bitboard *left = course->at[turns].stones;
    return (LineCounts){
        course->taken[turns], course->lost[turns], count_points(left[course->mover]),
        count_points(left[other_side(course->mover)]), course_safe_steps(course, turns)};
}

// The most that one step of the reply takes.
static Bitboard longest_run(const Course *played, const Turn *reply) {
    Moment moment = moment_at(&played->at[1]);
    Bitboard longest = 0;
    for (int i = 0; i < reply->length; i++) {
        Bitboard run = step_taken(played->rules, &moment.position, reply->steps[i]);
        if (count_points(run) > count_points(longest))
            longest = run;
        moment = step_play(played->rules, &moment, reply->steps[i]);
    }
    return longest;
}

static int told_turns(Reason reason, int turns) {
    // These speak of the mover's step before the last turn, and leave out the turn in question.
    if (reason == FORCED_CAPTURE || reason == NO_SAFE_STEP)
        return turns / 2 - 1;
    return (turns + 1) / 2;
}

Explanation explain_as(Reason reason, int turns, const Rules *rules, const Position *before,
                       const BestLine *played, const BestLine *best) {
    const Course worse = course_of(rules, before, played);
    const Course better = course_of(rules, before, best);
    Explanation why = {reason,
                       turns,
                       told_turns(reason, turns),
                       counts_after(&worse, turns),
                       counts_after(&better, turns),
                       .stop = best->turns[0].steps[best->turns[0].length - 1].to};
    if (reason == LEFT_RUN_OPEN) {
        why.blow = played->turns[1].steps[0];
        why.stones = longest_run(&worse, &played->turns[1]);
    }
    if (reason == NO_SAFE_STEP)
        why.stones = course_trapped(&worse, turns - 1);
    if (reason == FORCED_CAPTURE)
        why.stones = worse.at[turns - 1].stones[worse.mover] & ~worse.at[turns].stones[worse.mover];
    return why;
}

const char *reason_name(Reason reason) {
    static const char *const NAMES[REASONS] = {
        [NO_SIMPLE_REASON] = "none",        [LEFT_RUN_OPEN] = "runOpen",
        [WENT_TOO_FAR] = "tooFar",          [STOPPED_TOO_SOON] = "tooSoon",
        [MISSED_CAPTURE] = "missedCapture", [FORCED_CAPTURE] = "forcedCapture",
        [NO_SAFE_STEP] = "noSafeStep",      [LOSES_STONES] = "losesStones",
        [MISSED_GAIN] = "missedGain",       [LOSES_GAME] = "losesGame",
        [MISSED_WIN] = "missedWin",         [COUNT_AT_LIMIT] = "stepLimit",
        [TABLE_WIN_LET_GO] = "tableWin",    [TABLE_DRAW_LET_GO] = "tableDraw",
        [COUNT_WIN_LET_GO] = "countWin",    [LOST_ON_THE_COUNT] = "countLoss",
        [WIN_TO_LOSS] = "winToLoss",        [LOST_ENDING] = "lostEnding",
        [MISSED_ENDING] = "missedEnding",   [CRAMPED] = "cramped",
        [FREES_ENEMY] = "freesEnemy",       [WEAK_POINT] = "weakPoint",
        [SLOWER_WIN] = "slowerWin",         [NO_WIN_IN_TIME] = "noWinInTime"};
    return NAMES[reason];
}
