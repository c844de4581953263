#include "rules/step.h"

#include "rules/capture.h"
#include "rules/play.h"

static Ways ways_of(const Rules *rules, const Moment *moment, Point stone) {
    const Position *position = &moment->position;
    return capture_ways(stone,
                        seen_from(stone, empty_points(rules, position) & ~moment->chain.visited),
                        seen_from(stone, position->stones[other_side(position->side)]),
                        moment->chain.closed, false);
}

static void add_step(StepList *list, Point from, Direction direction, Capture capture) {
    Point to = (Point)(from + direction_offset(direction));
    list->steps[list->count++] = (Step){from, to, (uint8_t)direction, (uint8_t)capture};
}

static Bitboard stones_that_capture(const Rules *rules, const Position *position, Side side) {
    return capturing_stones(position->stones[side], empty_points(rules, position),
                            position->stones[other_side(side)]);
}

void add_quiet_steps(const Rules *rules, const Position *position, StepList *list) {
    Bitboard empty = empty_points(rules, position);
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        for (Bitboard stones = joined(position->stones[position->side], empty, direction); stones;)
            add_step(list, pop_point(&stones), direction, QUIET);
}

// The eater must be left a capture, if any step leaves one.
static void keep_steps_that_feed(const Rules *rules, const Position *position, StepList *list) {
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        Position after = *position;
        after.stones[after.side] ^= point_bit(list->steps[i].from) | point_bit(list->steps[i].to);
        if (stones_that_capture(rules, &after, rules->eater))
            list->steps[kept++] = list->steps[i];
    }
    list->count = kept > 0 ? kept : list->count;
}

void list_capture_steps(const Rules *rules, const Moment *moment, StepList *list) {
    const Position *position = &moment->position;
    bool handicap = under_handicap(rules, position);
    list->count = 0;
    if (!position->stones[other_side(position->side)] || clock_has_stopped(rules, position->clock))
        return;
    if (handicap && position->side != rules->eater) {
        add_quiet_steps(rules, position, list);
        keep_steps_that_feed(rules, position, list);
        return;
    }
    Bitboard capturing = in_chain(moment) ? point_bit(moment->chain.stone)
                                          : stones_that_capture(rules, position, position->side);
    if (!capturing && !handicap)
        add_quiet_steps(rules, position, list);
    while (capturing) {
        Point stone = pop_point(&capturing);
        for (Ways ways = ways_of(rules, moment, stone); ways; ways &= ways - 1) {
            int way = __builtin_ctz(ways);
            add_step(list, stone, way_direction(way), way_withdraws(way) ? WITHDRAWAL : APPROACH);
        }
    }
}

bool eater_starves(const Rules *rules, const Position *position) {
    return under_handicap(rules, position) && position->side == rules->eater &&
           !stones_that_capture(rules, position, rules->eater);
}

static int text_order(Point point) {
    return point_file(point) * RANKS + point_rank(point);
}

static int step_order(Step step) {
    return text_order(step.from) << 16 | text_order(step.to) << 8 | step.capture;
}

void steps_sort(StepList *list) {
    for (int i = 1; i < list->count; i++) {
        Step step = list->steps[i];
        int slot = i;
        for (; slot > 0 && step_order(list->steps[slot - 1]) > step_order(step); slot--)
            list->steps[slot] = list->steps[slot - 1];
        list->steps[slot] = step;
    }
}

bool can_step(const Rules *rules, const Position *position) {
    return beside(position->stones[position->side], empty_points(rules, position)) != 0;
}

Bitboard step_taken(const Rules *rules, const Position *position, Step step) {
    if (step.capture == QUIET)
        return 0;
    if (under_handicap(rules, position))
        return step.capture == APPROACH ? shifted(point_bit(step.to), step.direction)
                                        : shifted(point_bit(step.from), opposite(step.direction));
    int way = step.direction + (step.capture == WITHDRAWAL ? DIRECTIONS : 0);
    Around enemies = seen_from(step.from, position->stones[other_side(position->side)]);
    return on_the_board(step.from, captured_run(way_shape(way), enemies, false));
}

Moment play_capture_step(const Rules *rules, const Moment *moment, Step step) {
    Moment next = *moment;
    Position *position = &next.position;
    position->stones[other_side(position->side)] ^= step_taken(rules, position, step);
    position->stones[position->side] ^= point_bit(step.from) | point_bit(step.to);
    position->clock = clock_after(rules->clock, position->clock, step.capture != QUIET);
    next.chain.closed = (uint8_t)closed_after(rules->chain, moment->chain.closed, step.direction);
    next.chain.visited |= point_bit(step.from);
    next.chain.stone = step.to;
    if (step.capture != QUIET && !clock_has_stopped(rules, position->clock) &&
        !under_handicap(rules, &moment->position) && ways_of(rules, &next, step.to))
        return next;
    return (Moment){.position = chain_stop(&next)};
}

Position chain_stop(const Moment *moment) {
    Position position = moment->position;
    if (in_chain(moment))
        position.side = other_side(position.side);
    return position;
}
