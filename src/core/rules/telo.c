#include "rules/telo.h"

#include "rules/play.h"

// Whether a side's stones, of which there are at most three, fill a line.
static bool are_in_line(Bitboard stones) {
    for (Direction direction = EAST; direction <= NORTH_EAST; direction++)
        if (joined(stones, joined(stones, stones, direction), direction))
            return true;
    return false;
}

static Outcome outcome(const Rules *rules, const Position *position) {
    Side last = other_side(position->side);
    if (are_in_line(position->stones[last]))
        return (Outcome){win_for(last), ENDED_IN_LINE};
    if (are_in_line(position->stones[position->side]))
        return (Outcome){win_for(position->side), ENDED_IN_LINE};
    if (!stones_in_hand(rules, position, position->side) && !can_step(rules, position))
        return (Outcome){win_for(last), ENDED_BLOCKED};
    return position->clock < rules->clock_limit ? (Outcome){UNFINISHED, NOT_ENDED}
                                                : (Outcome){DRAWN, ENDED_QUIET_LIMIT};
}

static void list_steps(const Rules *rules, const Moment *moment, StepList *list) {
    const Position *position = &moment->position;
    list->count = 0;
    if (outcome(rules, position).result != UNFINISHED)
        return;
    if (!stones_in_hand(rules, position, position->side)) {
        add_quiet_steps(rules, position, list);
        return;
    }
    for (Bitboard empty = empty_points(rules, position); empty;) {
        Point point = pop_point(&empty);
        list->steps[list->count++] = (Step){.from = point, .to = point};
    }
}

// Like a capture, a placing cannot be undone, and so restarts the clock.
static Moment play_step(const Rules *rules, const Moment *moment, Step step) {
    (void)rules;
    Position after = moment->position;
    after.stones[after.side] ^= point_bit(step.from) | point_bit(step.to);
    after.clock = is_placing(step) ? 0 : after.clock + 1;
    after.side = other_side(after.side);
    return moment_at(&after);
}

const Play TELO_PLAY = {list_steps, play_step, outcome};
