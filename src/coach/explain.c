#include "coach/explain.h"

// The captures with which a line begins.
typedef struct {
    int takes;
    int reply_takes;
    int gain; // for the first mover, once a turn takes nothing
} Exchange;

static Exchange exchange_of(const Rules *rules, Position position, const BestLine *line) {
    Exchange exchange = {0};
    for (int i = 0; i < line->length; i++) {
        Position after = position_after(rules, &position, &line->turns[i]);
        int taken = stones_taken(&position, &after);
        if (i > 0 && taken == 0)
            break;
        if (i < 2)
            *(i == 0 ? &exchange.takes : &exchange.reply_takes) = taken;
        exchange.gain += i % 2 == 0 ? taken : -taken;
        position = after;
    }
    return exchange;
}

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

static void find_blow(const Rules *rules, const Position *position, const Turn *reply,
                      Explanation *explanation) {
    Moment moment = moment_at(position);
    for (int i = 0; i < reply->length; i++) {
        Bitboard run = step_taken(rules, &moment.position, reply->steps[i]);
        if (count_points(run) > count_points(explanation->run)) {
            explanation->run = run;
            explanation->blow = reply->steps[i];
        }
        moment = step_play(rules, &moment, reply->steps[i]);
    }
}

// A count of stones is given as the reason only if the two exchanges bear it out.
static Reason reason_by_count(Exchange played, Exchange best) {
    int missed = best.takes - played.takes;
    int left_open = played.reply_takes - best.reply_takes;
    if (best.gain <= played.gain || greatest(missed, left_open) <= 0)
        return NO_SIMPLE_REASON;
    return left_open >= missed ? LEFT_RUN_OPEN : MISSED_CAPTURE;
}

Explanation explain(const Rules *rules, const Position *before, const BestLine *played,
                    BestLine *best) {
    Exchange worse = exchange_of(rules, *before, played);
    Exchange better = exchange_of(rules, *before, best);
    Explanation explanation = {.reason = reason_by_count(worse, better),
                               .played_takes = worse.takes,
                               .best_takes = better.takes,
                               .reply_takes = worse.reply_takes};
    Position after = position_after(rules, before, &played->turns[0]);
    if (played->length > 1)
        find_blow(rules, &after, &played->turns[1], &explanation);
    Detour detour = {&played->turns[0], .goal = position_after(rules, before, &best->turns[0])};
    turns_visit(rules, before, keep_if_on_the_way, &detour);
    if (detour.route.length > 0 && detour.route.length != detour.played->length) {
        best->turns[0] = detour.route;
        explanation.reason =
            detour.route.length < detour.played->length ? WENT_TOO_FAR : STOPPED_TOO_SOON;
    }
    return explanation;
}

const char *reason_name(Reason reason) {
    static const char *const NAMES[] = {[NO_SIMPLE_REASON] = "none",
                                        [LEFT_RUN_OPEN] = "runOpen",
                                        [WENT_TOO_FAR] = "tooFar",
                                        [STOPPED_TOO_SOON] = "tooSoon",
                                        [MISSED_CAPTURE] = "missedCapture"};
    return NAMES[reason];
}
