#include "rules/refusal.h"

#include <stdlib.h>

// The direction of the line from `from` to a point of `to`, or DIRECTIONS if there is no line.
static Direction line_towards(Point from, Bitboard to) {
    Direction direction = 0;
    while (direction < DIRECTIONS && !joined(point_bit(from), to, direction))
        direction++;
    return direction;
}

static Refusal ownership_refusal(const Moment *moment, const StepList *legal, Point point) {
    const Position *position = &moment->position;
    if (legal->count == 0)
        return REFUSED_NOT_NOW;
    if (is_placing(legal->steps[0]))
        return REFUSED_MUST_PLACE;
    if (has_point(position->stones[other_side(position->side)], point))
        return REFUSED_ENEMY_STONE;
    if (!has_point(position->stones[position->side], point))
        return REFUSED_NO_STONE;
    if (in_chain(moment) && point != moment->chain.stone)
        return REFUSED_OTHER_STONE;
    return NOT_REFUSED;
}

// Why a step that is possible in itself cannot begin a turn.
static Refusal duty(const Rules *rules, const Position *position) {
    bool feeds = under_handicap(rules, position) && position->side != rules->eater;
    return feeds ? REFUSED_MUST_FEED : REFUSED_MUST_CAPTURE;
}

Refusal stone_refusal(const Rules *rules, const Moment *moment, Point point) {
    StepList legal;
    steps_list(rules, moment, &legal);
    for (int i = 0; i < legal.count; i++)
        if (legal.steps[i].from == point)
            return NOT_REFUSED;
    Refusal refusal = ownership_refusal(moment, &legal, point);
    if (refusal)
        return refusal;
    bool hemmed_in = !beside(point_bit(point), empty_points(rules, &moment->position));
    return hemmed_in ? REFUSED_HEMMED_IN : duty(rules, &moment->position);
}

Refusal step_refusal(const Rules *rules, const Moment *moment, Point from, Point to) {
    StepList legal;
    steps_list(rules, moment, &legal);
    for (int i = 0; i < legal.count; i++)
        if (legal.steps[i].from == from && legal.steps[i].to == to)
            return NOT_REFUSED;
    Refusal refusal = ownership_refusal(moment, &legal, from);
    if (refusal == REFUSED_MUST_PLACE && from == to)
        return REFUSED_OCCUPIED;
    if (refusal)
        return refusal;
    Direction direction = line_towards(from, point_bit(to));
    if (direction == DIRECTIONS) {
        bool diagonal = abs(point_file(from) - point_file(to)) == 1 &&
                        abs(point_rank(from) - point_rank(to)) == 1;
        return diagonal ? REFUSED_WEAK_POINT : REFUSED_TOO_FAR;
    }
    if (!has_point(empty_points(rules, &moment->position), to))
        return REFUSED_OCCUPIED;
    if (has_point(moment->chain.visited, to))
        return REFUSED_POINT_VISITED;
    if (moment->chain.closed >> direction & 1)
        return REFUSED_DIRECTION_USED;
    return in_chain(moment) ? REFUSED_CHAIN_MUST_CAPTURE : duty(rules, &moment->position);
}
