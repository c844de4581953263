#include "proof/settled.h"

#include "endgame/lead.h"
#include "rules/capture.h"
#include "rules/telo.h"

static bool meets_goal(const Judge *judge, Result result) {
    return result == win_for(judge->prover) || (result == DRAWN && judge->goal == TO_HOLD);
}

static Result result_of(Wdl wdl, Side mover) {
    return wdl == TIED ? DRAWN : win_for(wdl == WON ? mover : other_side(mover));
}

bool succeeds_at_the_limit(const Judge *judge, const Position *position) {
    Position last = *position;
    last.clock = judge->rules->clock_limit;
    return meets_goal(judge, position_outcome(judge->rules, &last).result);
}

static Verdict by_exact_house(const Judge *judge, const Span *span) {
    const Timeline *timeline = house_timeline(judge->exact_house->house, &span->position);
    for (int clock = span->position.clock; clock <= span->latest; clock++)
        if (!meets_goal(judge,
                        result_of(prospect_wdl(timeline_at(timeline, clock)), span->position.side)))
            return FAILS_BY_TABLES;
    return SUCCEEDS;
}

// A side that can stay ahead wins at any clock. If it cannot, these tables say nothing.
static Verdict by_lead(const Judge *judge, const Position *position) {
    int lead = stone_lead(position, WHITE);
    Side leader = lead > 0 ? WHITE : BLACK;
    Value value = DRAW_VALUE;
    if (lead == 0 || !tables_value(judge->tables, position, PROBE_WDL, &value) ||
        result_of(value_wdl(value), position->side) == win_for(other_side(leader)))
        return UNSETTLED;
    return leader == judge->prover ? SUCCEEDS : FAILS_BY_TABLES;
}

// A result becomes a draw once the clock has no room for its distance. That is read only where it
// matters, as distances take four times the room.
static Verdict by_distance(const Judge *judge, const Span *span) {
    const Position *position = &span->position;
    Value value = DRAW_VALUE;
    if (!tables_value(judge->tables, position, PROBE_WDL, &value))
        return UNSETTLED;
    bool meets = meets_goal(judge, result_of(value_wdl(value), position->side));
    int worst_clock = judge->goal == TO_WIN ? span->latest : position->clock;
    if (meets != meets_goal(judge, DRAWN) && worst_clock > 0) {
        if (!tables_value(judge->tables, position, PROBE_DTC, &value))
            return UNSETTLED;
        if (worst_clock + value_distance(value) > judge->rules->clock_limit)
            meets = meets_goal(judge, DRAWN);
    }
    return meets ? SUCCEEDS : FAILS_BY_TABLES;
}

Verdict settle(const Judge *judge, Span *span) {
    const Rules *rules = judge->rules;
    const Position *position = &span->position;
    if (clock_has_stopped(rules, span->latest)) {
        if (!succeeds_at_the_limit(judge, position))
            return FAILS_AT_THE_LIMIT;
        span->latest = rules->clock_limit - 1;
    }
    Result result = position_outcome(rules, position).result;
    if (result != UNFINISHED)
        return meets_goal(judge, result) ? SUCCEEDS : FAILS_ON_THE_BOARD;
    if (is_telo(rules))
        return UNSETTLED;
    int stones = stones_in(position);
    if (stones <= judge->exact_house->stones)
        return by_exact_house(judge, span);
    if (stones > judge->tables->stones || under_handicap(rules, position))
        return UNSETTLED;
    return plays_for_lead(rules) ? by_lead(judge, position) : by_distance(judge, span);
}
