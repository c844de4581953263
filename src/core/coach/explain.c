#include "coach/explain.h"

#include "coach/course.h"
#include "engine/score.h"

// A line is shown at least this far, if it goes so far.
enum { USUAL_TURNS = 6 };

typedef struct {
    Course played;
    Course best;
} Courses;

typedef struct {
    Reason reason;
    int turns;
    int shown; // if more turns than those are needed to bear it out
} Finding;

typedef struct {
    const Turn *played;
    Position goal;
    Turn route;
} Detour;

static void keep_if_on_the_way(const Turn *turn, const Position *after, void *context) {
    Detour *detour = context;
    for (int i = 0; i < least(turn->length, detour->played->length); i++)
        if (!same_step(turn->steps[i], detour->played->steps[i]))
            return;
    if (same_position(after, &detour->goal))
        detour->route = *turn;
}

static Finding by_chain(const Course *course, const Turn *played, Turn *best) {
    Detour detour = {played, .goal = course->at[1]};
    turns_visit(course->rules, &course->at[0], keep_if_on_the_way, &detour);
    if (detour.route.length == 0 || detour.route.length == played->length)
        return (Finding){0};
    *best = detour.route;
    return best->length < played->length ? (Finding){WENT_TOO_FAR, .turns = 2}
                                         : (Finding){STOPPED_TOO_SOON, .turns = 1};
}

static int deficit(const Courses *lines, int turns) {
    return course_gain(&lines->best, turns) - course_gain(&lines->played, turns);
}

static bool is_calm(const Courses *lines, int index) {
    return course_haul(&lines->played, index) == 0 && course_haul(&lines->best, index) == 0;
}

// The fewest turns after which the line played is behind the best, and stays so until both have
// been without a capture for a while. 0 if it is not.
static int turns_to_fall_behind(const Courses *lines) {
    int since = 0;
    int calm = 0;
    for (int turns = 1; turns <= STUDIED_TURNS && calm < LASTING_TURNS; turns++) {
        since = deficit(lines, turns) <= 0 ? 0 : since ? since : turns;
        calm = since && is_calm(lines, turns - 1) ? calm + 1 : 0;
    }
    return since <= SHOWN_TURNS ? since : 0;
}

// A first capture is the reason only if the exchanges that follow bear it out.
static Finding by_first_captures(const Courses *lines) {
    const Course *played = &lines->played;
    const Course *best = &lines->best;
    int missed = best->taken[1] - played->taken[1];
    int left_open = played->lost[2] - best->lost[2];
    int ends[] = {course_exchange_length(played), course_exchange_length(best)};
    int shown = greatest(ends[0], ends[1]);
    if (shown > SHOWN_TURNS || course_gain(best, ends[1]) <= course_gain(played, ends[0]))
        shown = turns_to_fall_behind(lines) <= 2 ? turns_to_fall_behind(lines) : 0;
    if (!shown || greatest(missed, left_open) <= 0)
        return (Finding){0};
    return left_open >= missed ? (Finding){LEFT_RUN_OPEN, 2, shown}
                               : (Finding){MISSED_CAPTURE, 1, shown};
}

// 1, 0 or -1 for the mover. A game that goes on counts as a draw.
static int worth_of_end(const Course *course) {
    Result result = course->outcome.result;
    return (result == win_for(course->mover)) - (result == win_for(other_side(course->mover)));
}

static Finding by_ending(const Courses *lines) {
    const Course *played = &lines->played;
    const Course *best = &lines->best;
    if (worth_of_end(played) >= worth_of_end(best))
        return (Finding){0};
    if (played->length <= SHOWN_TURNS && played->outcome.ending == ENDED_STEP_LIMIT)
        return (Finding){COUNT_AT_LIMIT, .turns = played->length};
    if (played->length <= SHOWN_TURNS && worth_of_end(played) < 0)
        return (Finding){LOSES_GAME, .turns = played->length};
    if (best->length <= SHOWN_TURNS && worth_of_end(best) > 0)
        return (Finding){MISSED_WIN, .turns = best->length};
    return (Finding){0};
}

// The enemy offers stones with a quiet step, and turn `index` takes back more than were taken.
static bool springs_a_trap(const Course *course, int index) {
    int bait = course_haul(course, index - 1);
    return course_haul(course, index - 2) == 0 && bait > 0 && course_haul(course, index) > bait;
}

static Finding by_later_captures(const Courses *lines) {
    const Course *played = &lines->played;
    int turns = turns_to_fall_behind(lines);
    if (turns == 0)
        return (Finding){0};
    bool by_enemy_turn = turns >= 4 && played->lost[turns] > played->lost[turns - 1] &&
                         played->lost[turns] > lines->best.lost[turns];
    if (by_enemy_turn && springs_a_trap(played, turns - 1))
        return (Finding){FORCED_CAPTURE, .turns = turns};
    if (by_enemy_turn && course_trapped(played, turns - 1))
        return (Finding){NO_SAFE_STEP, .turns = turns};
    // A tally covers as many turns of one side as of the other.
    turns += turns % 2;
    return (Finding){played->lost[turns] > lines->best.lost[turns] ? LOSES_STONES : MISSED_GAIN,
                     .turns = turns};
}

static Finding by_tables(int played_score, int best_score) {
    if (best_score > 0 && played_score < 0)
        return (Finding){WIN_TO_LOSS, .turns = 2};
    if (best_score > 0 && played_score == 0)
        return (Finding){is_on_count(best_score) ? COUNT_WIN_LET_GO : TABLE_WIN_LET_GO, .turns = 2};
    if (best_score == 0 && played_score < 0)
        return (Finding){is_on_count(played_score) ? LOST_ON_THE_COUNT : TABLE_DRAW_LET_GO,
                         .turns = 2};
    return (Finding){0};
}

static int turns_to_last_capture(const Course *course) {
    int turns = least(course->length, SHOWN_TURNS);
    while (turns > 2 && course_haul(course, turns - 1) == 0)
        turns--;
    return turns;
}

// The search has proved a result that is too far off to show.
static Finding by_proof(const Courses *lines, int played_score, int best_score) {
    if (is_proven(played_score) && played_score < 0)
        return (Finding){LOST_ENDING, .turns = turns_to_last_capture(&lines->played)};
    if (is_proven(best_score) && best_score > 0)
        return (Finding){MISSED_ENDING, .turns = turns_to_last_capture(&lines->best)};
    return (Finding){0};
}

// How many safe steps the mover lacks, or the enemy has gained, by the line played.
static int room_given_up(const Courses *lines, int turns) {
    if (turns >= least(lines->played.length, lines->best.length) || !is_calm(lines, turns) ||
        deficit(lines, turns) < 0)
        return 0;
    int more = course_safe_steps(&lines->played, turns) - course_safe_steps(&lines->best, turns);
    return turns % 2 ? more : -more;
}

// A side that runs out of safe steps has to give stones away. The difference must last.
static Finding by_room(const Courses *lines) {
    enum { CLEAR_DIFFERENCE = 2 };
    for (int turns = 1; turns <= SHOWN_TURNS; turns++)
        if (room_given_up(lines, turns) >= CLEAR_DIFFERENCE && room_given_up(lines, turns + 2) > 0)
            return (Finding){turns % 2 ? FREES_ENEMY : CRAMPED, .turns = turns};
    return (Finding){0};
}

Explanation explain(const Rules *rules, const Position *before, BestLine *played, BestLine *best,
                    bool exact) {
    const Courses lines = {course_of(rules, before, played), course_of(rules, before, best)};
    const Finding ending = by_ending(&lines);
    const Finding known = exact ? by_tables(played->score, best->score) : (Finding){0};
    // To call a turn that loses a missed win would pass it off as a draw.
    bool understates = ending.reason == MISSED_WIN && known.reason == WIN_TO_LOSS;
    // The plainest comes first.
    const Finding findings[] = {
        by_chain(&lines.best, &played->turns[0], &best->turns[0]),
        ending.reason == COUNT_AT_LIMIT ? ending : (Finding){0},
        by_first_captures(&lines),
        ending.turns <= USUAL_TURNS && !understates ? ending : (Finding){0},
        known,
        by_later_captures(&lines),
        ending,
        by_proof(&lines, played->score, best->score),
        by_room(&lines),
        {NO_SIMPLE_REASON, .turns = 2},
    };
    const Finding *found = findings;
    while (found->turns == 0)
        found++;
    int shown = greatest(USUAL_TURNS, greatest(found->turns, found->shown));
    played->length = least(played->length, shown);
    best->length = least(best->length, shown);
    return explain_as(found->reason, found->turns, rules, before, played, best);
}
