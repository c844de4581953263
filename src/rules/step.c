#include "rules/step.h"

// What the generator needs of a moment, as sets.
typedef struct {
    Bitboard movers;
    Bitboard landings;
    Bitboard enemies;
    unsigned closed;
} Field;

static inline Field field_of(const Rules *rules, const Moment *moment) {
    const Position *position = &moment->position;
    Bitboard occupied = position->stones[WHITE] | position->stones[BLACK];
    return (Field){
        .movers =
            in_chain(moment) ? point_bit(moment->chain.stone) : position->stones[position->side],
        .landings = rules->points & ~occupied & ~moment->chain.visited,
        .enemies = position->stones[other_side(position->side)],
        .closed = moment->chain.closed,
    };
}

// The stones that can step in a direction, with the given kind of capture.
static inline Bitboard steppers(const Field *field, Direction direction, Capture capture) {
    if (field->closed >> direction & 1)
        return 0;
    Bitboard landings = field->landings;
    Bitboard movers = field->movers;
    if (capture == APPROACH)
        landings &= shifted(field->enemies, opposite(direction));
    if (capture == WITHDRAWAL)
        movers &= shifted(field->enemies, direction);
    return joined(movers, landings, direction);
}

static inline bool any_stepper(const Field *field, Capture capture) {
    Bitboard stones = 0;
#pragma GCC unroll 8
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        stones |= steppers(field, direction, capture);
    return stones != 0;
}

static inline void add_steps(const Field *field, Capture capture, StepList *list) {
    int count = list->count;
#pragma GCC unroll 8
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        for (Bitboard stones = steppers(field, direction, capture); stones;) {
            Point from = pop_point(&stones);
            Point to = (Point)(from + direction_offset(direction));
            list->steps[count++] = (Step){from, to, (uint8_t)direction, (uint8_t)capture};
        }
    }
    list->count = count;
}

static bool clock_has_stopped(const Rules *rules, const Position *position) {
    return position->clock >= rules->clock_limit;
}

void steps_list(const Rules *rules, const Moment *moment, StepList *list) {
    Field field = field_of(rules, moment);
    list->count = 0;
    if (!field.enemies || clock_has_stopped(rules, &moment->position))
        return;
    add_steps(&field, APPROACH, list);
    add_steps(&field, WITHDRAWAL, list);
    if (list->count == 0 && !in_chain(moment))
        add_steps(&field, QUIET, list);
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
    Moment moment = moment_at(position);
    Field field = field_of(rules, &moment);
    return any_stepper(&field, QUIET);
}

Bitboard step_taken(const Position *position, Step step) {
    Bitboard enemies = position->stones[other_side(position->side)];
    if (step.capture == APPROACH)
        return run_beyond(step.to, step.direction, enemies);
    if (step.capture == WITHDRAWAL)
        return run_beyond(step.from, opposite(step.direction), enemies);
    return 0;
}

static bool chain_can_go_on(const Rules *rules, const Moment *moment) {
    Field field = field_of(rules, moment);
    return !clock_has_stopped(rules, &moment->position) &&
           (any_stepper(&field, APPROACH) || any_stepper(&field, WITHDRAWAL));
}

Moment step_play(const Rules *rules, const Moment *moment, Step step) {
    Moment next = *moment;
    Position *position = &next.position;
    position->stones[other_side(position->side)] ^= step_taken(position, step);
    position->stones[position->side] ^= point_bit(step.from) | point_bit(step.to);
    bool resets_clock = rules->clock == COUNTS_QUIET_TURNS && step.capture != QUIET;
    position->clock = resets_clock ? 0 : position->clock + 1;

    unsigned still_closed = rules->chain == CLOSES_USED_DIRECTIONS ? moment->chain.closed : 0;
    next.chain.closed = (uint8_t)(still_closed | 1U << step.direction);
    next.chain.visited |= point_bit(step.from);
    next.chain.stone = step.to;
    if (step.capture != QUIET && chain_can_go_on(rules, &next))
        return next;
    return (Moment){.position = chain_stop(&next)};
}

Position chain_stop(const Moment *moment) {
    Position position = moment->position;
    if (in_chain(moment))
        position.side = other_side(position.side);
    return position;
}
