#include "solver/leaves.h"

#include "base/numbers.h"
#include "endgame/lead.h"
#include "rules/capture.h"

static bool decide(const Claim *claim, Wdl for_prover, int room, Status *status) {
    bool proved = for_prover >= (claim->goal == TO_WIN ? WON : TIED);
    *status = (Status){proved ? PROVED : REFUTED, .room = (uint16_t)room};
    return true;
}

static int prover_sign(const Claim *claim, const Position *position) {
    return position->side == claim->prover ? 1 : -1;
}

static bool by_exact_house(const Claim *claim, const Position *position, Status *status) {
    const Timeline *timeline = house_timeline(claim->exact_house->house, position);
    int sign = prover_sign(claim, position);
    if (position->clock != ANY_CLOCK)
        return decide(claim, (Wdl)(sign * prospect_wdl(timeline_at(timeline, position->clock))), 0,
                      status);
    int room =
        timeline_needs(timeline, sign, claim->goal == TO_WIN ? WON_ON_COUNT : LEVEL_ON_COUNT);
    return decide(claim, room < HOUSE_STEP_LIMIT ? WON : LOST, room, status);
}

static bool by_lead(const Claim *claim, const Position *position, Status *status) {
    int lead = stone_lead(position, claim->prover);
    Value value = DRAW_VALUE;
    return lead != 0 && tables_value(claim->tables, position, PROBE_WDL, &value) &&
           lead * prover_sign(claim, position) * value_wdl(value) >= 0 &&
           decide(claim, lead > 0 ? WON : LOST, 0, status);
}

// At any clock, the tables are only ever entered by a capture, and so with the whole clock ahead.
static bool by_distance(const Claim *claim, const Position *position, Status *status) {
    Value value = DRAW_VALUE;
    if (!tables_value(claim->tables, position, position->clock > 0 ? PROBE_DTC : PROBE_WDL, &value))
        return false;
    Wdl wdl = value_wdl(value_at_clock(claim->rules, value, position->clock));
    return decide(claim, (Wdl)(prover_sign(claim, position) * wdl), 0, status);
}

bool leaf_status(const Claim *claim, const Position *position, Status *status) {
    const Rules *rules = claim->rules;
    Result result = position_outcome(rules, position).result;
    if (result != UNFINISHED) {
        // The count outranks a block, so a block must come before the limit.
        int room = rules->clock == COUNTS_STEPS && !is_safe_at_the_limit(claim, position);
        return decide(claim, (Wdl)(half_points_for(result, claim->prover) - 1), room, status);
    }
    int stones = stones_in(position);
    if (stones <= claim->exact_house->stones)
        return by_exact_house(claim, position, status);
    if (stones > claim->tables->stones || under_handicap(rules, position))
        return false;
    return plays_for_lead(rules) ? by_lead(claim, position, status)
                                 : by_distance(claim, position, status);
}
