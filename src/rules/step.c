#include "rules/step.h"

#include "rules/capture.h"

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

void steps_list(const Rules *rules, const Moment *moment, StepList *list) {
    const Position *position = &moment->position;
    Bitboard own = position->stones[position->side];
    Bitboard enemies = position->stones[other_side(position->side)];
    Bitboard empty = empty_points(rules, position);
    list->count = 0;
    if (!enemies || clock_has_stopped(rules, position->clock))
        return;
    Bitboard capturing =
        in_chain(moment) ? point_bit(moment->chain.stone) : capturing_stones(own, empty, enemies);
    for (Direction direction = 0; !capturing && direction < DIRECTIONS; direction++)
        for (Bitboard stones = joined(own, empty, direction); stones;)
            add_step(list, pop_point(&stones), direction, QUIET);
    while (capturing) {
        Point stone = pop_point(&capturing);
        for (Ways ways = ways_of(rules, moment, stone); ways; ways &= ways - 1) {
            int way = __builtin_ctz(ways);
            add_step(list, stone, way_direction(way), way_withdraws(way) ? WITHDRAWAL : APPROACH);
        }
    }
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

Bitboard step_taken(const Position *position, Step step) {
    if (step.capture == QUIET)
        return 0;
    int way = step.direction + (step.capture == WITHDRAWAL ? DIRECTIONS : 0);
    Around enemies = seen_from(step.from, position->stones[other_side(position->side)]);
    return on_the_board(step.from, captured_run(way, enemies));
}

Moment step_play(const Rules *rules, const Moment *moment, Step step) {
    Moment next = *moment;
    Position *position = &next.position;
    position->stones[other_side(position->side)] ^= step_taken(position, step);
    position->stones[position->side] ^= point_bit(step.from) | point_bit(step.to);
    position->clock = clock_after(rules->clock, position->clock, step.capture != QUIET);
    next.chain.closed = (uint8_t)closed_after(rules->chain, moment->chain.closed, step.direction);
    next.chain.visited |= point_bit(step.from);
    next.chain.stone = step.to;
    if (step.capture != QUIET && !clock_has_stopped(rules, position->clock) &&
        ways_of(rules, &next, step.to))
        return next;
    return (Moment){.position = chain_stop(&next)};
}

Position chain_stop(const Moment *moment) {
    Position position = moment->position;
    if (in_chain(moment))
        position.side = other_side(position.side);
    return position;
}
