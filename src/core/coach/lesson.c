#include "coach/lesson.h"

#include "coach/course.h"
#include "coach/threats.h"
#include "streak/opponent.h"

// At this streak it has its full depth, and is as good as never careless.
static const Opponent STREAK_OPPONENT = {.seed = 1, .streak = 100};

typedef struct {
    const Task *task;
    const Position *before;
    int turns_left; // White's, with any that is being chosen
    bool found;
    int taken;
    Turn turn;
} Hunt;

static Marking mark_turn(const Task *task, const Position *before, const Turn *turn,
                         int turns_left);

static void keep_if_right(const Turn *turn, const Position *after, void *context) {
    (void)after;
    Hunt *hunt = context;
    if (!hunt->found &&
        mark_turn(hunt->task, hunt->before, turn, hunt->turns_left - 1).mark != WRONG) {
        hunt->found = true;
        hunt->turn = *turn;
    }
}

static Hunt hunt_right_turn(const Task *task, const Position *position, int turns_left) {
    Hunt hunt = {task, position, .turns_left = turns_left};
    if (turns_left > 0)
        turns_visit_in_order(task->rules, position, keep_if_right, &hunt);
    return hunt;
}

// Keeps the reply that spoils the win or, among those that are alike in that, takes most.
static void keep_if_tougher(const Turn *reply, const Position *after, void *context) {
    Hunt *hunt = context;
    int taken = stones_taken(hunt->before, after);
    if (hunt->found && taken <= hunt->taken)
        return;
    Result result = position_outcome(hunt->task->rules, after).result;
    bool spoils = result == UNFINISHED ? !hunt_right_turn(hunt->task, after, hunt->turns_left).found
                                       : result != WHITE_WINS;
    if (spoils > hunt->found || (spoils == hunt->found && taken > hunt->taken))
        *hunt = (Hunt){hunt->task, hunt->before, hunt->turns_left, spoils, taken, *reply};
}

static Marking mark_for_a_win(const Task *task, const Position *after, int turns_left) {
    Result result = position_outcome(task->rules, after).result;
    if (result != UNFINISHED)
        return (Marking){.mark = result == WHITE_WINS ? SOLVED : WRONG};
    Hunt hunt = {task, after, turns_left, .taken = -1};
    if (task->goal == OUTWIT_WITHIN) {
        Turn reply = opponent_turn(STREAK_OPPONENT, after, NULL, &(Cuts){0});
        Position next = position_after(task->rules, after, &reply);
        keep_if_tougher(&reply, &next, &hunt);
    } else {
        turns_visit_in_order(task->rules, after, keep_if_tougher, &hunt);
    }
    Position next = position_after(task->rules, after, &hunt.turn);
    bool ends = position_outcome(task->rules, &next).result != UNFINISHED;
    return (Marking){.mark = hunt.found ? WRONG : ends ? SOLVED : RIGHT_SO_FAR, .reply = hunt.turn};
}

static Marking mark_haul(const Task *task, const Position *before, const Position *after) {
    if (stones_taken(before, after) >= task->amount)
        return (Marking){.mark = SOLVED};
    Haul biggest = biggest_haul(task->rules, before);
    Bitboard spared = position_after(task->rules, before, &biggest.turn).stones[BLACK];
    return (Marking){.mark = WRONG, .points = after->stones[BLACK] & ~spared};
}

static Marking mark_turn(const Task *task, const Position *before, const Turn *turn,
                         int turns_left) {
    Position after = position_after(task->rules, before, turn);
    if (task->goal == REACH_STRONG_POINT) {
        Point landing = turn->steps[turn->length - 1].to;
        return (Marking){.mark = has_point(STRONG_POINTS, landing) ? SOLVED : WRONG,
                         .points = beside(task->rules->points, point_bit(landing))};
    }
    if (task->goal == TAKE_AT_LEAST)
        return mark_haul(task, before, &after);
    if (task->goal != LOSE_AT_MOST)
        return mark_for_a_win(task, &after, turns_left);
    Haul reply = biggest_haul(task->rules, &after);
    return reply.taken <= task->amount ? (Marking){.mark = SOLVED}
                                       : (Marking){.mark = WRONG, .reply = reply.turn};
}

const char *goal_name(Goal goal) {
    static const char *const NAMES[] = {[REACH_STRONG_POINT] = "strongPoint",
                                        [TAKE_AT_LEAST] = "take",
                                        [LOSE_AT_MOST] = "keep",
                                        [WIN_WITHIN] = "win",
                                        [OUTWIT_WITHIN] = "outwit",
                                        [CONVERT] = "convert",
                                        [HOLD_FOR] = "hold"};
    return NAMES[goal];
}

static int turns_left_in(const Task *task, const Game *game) {
    bool counts_turns = task->goal == WIN_WITHIN || task->goal == OUTWIT_WITHIN;
    return (counts_turns ? task->amount : 1) - (game->length + 1) / 2;
}

Marking task_mark(const Task *task, const Game *game) {
    int last = game->length - 1;
    return mark_turn(task, game_position_at(game, last), &game->turns[last].turn,
                     turns_left_in(task, game));
}

bool task_answer(const Task *task, const Game *game, Turn *turn) {
    Hunt hunt = hunt_right_turn(task, game_position(game), turns_left_in(task, game));
    *turn = hunt.turn;
    return hunt.found;
}

// The turn, and the reply that its marking gives.
static BestLine line_of(const Task *task, const Position *before, const Turn *turn,
                        int turns_left) {
    Turn reply = mark_turn(task, before, turn, turns_left).reply;
    if (task->goal == LOSE_AT_MOST) {
        Position after = position_after(task->rules, before, turn);
        reply = biggest_haul(task->rules, &after).turn;
    }
    return (BestLine){.length = reply.length > 0 ? 2 : 1, .turns = {*turn, reply}};
}

static Reason reason_for_no_win(const Task *task, const Position *before, const BestLine *line) {
    Outcome outcome = course_of(task->rules, before, line).outcome;
    return outcome.ending == ENDED_STEP_LIMIT ? COUNT_AT_LIMIT
           : outcome.result == BLACK_WINS     ? LOSES_GAME
                                              : NO_WIN_IN_TIME;
}

Correction task_correct(const Task *task, const Game *game) {
    int last = game->length - 1;
    const Position *before = game_position_at(game, last);
    const Turn *turn = &game->turns[last].turn;
    int turns_left = turns_left_in(task, game);
    Hunt answer = hunt_right_turn(task, before, turns_left + 1);
    Correction correction = {
        .played = line_of(task, before, turn, turns_left),
        .best = line_of(task, before, answer.found ? &answer.turn : turn, turns_left)};
    Reason reason = task->goal == REACH_STRONG_POINT ? WEAK_POINT
                    : task->goal == TAKE_AT_LEAST    ? MISSED_CAPTURE
                    : task->goal == LOSE_AT_MOST
                        ? LEFT_RUN_OPEN
                        : reason_for_no_win(task, before, &correction.played);
    correction.good =
        reason == NO_WIN_IN_TIME && mark_turn(task, before, turn, turns_left + 1).mark != WRONG;
    correction.explanation =
        explain_as(correction.good ? SLOWER_WIN : reason, correction.played.length, task->rules,
                   before, &correction.played, &correction.best);
    return correction;
}
