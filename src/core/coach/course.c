#include "coach/course.h"

#include "coach/threats.h"

// In Telo the stones only grow in number.
static int stones_gone(Bitboard before, Bitboard after) {
    return greatest(count_points(before) - count_points(after), 0);
}

Course course_of(const Rules *rules, const Position *before, const BestLine *line) {
    Side mover = before->side;
    Course course = {rules, mover, line->length, .at = {*before}};
    for (int i = 1; i <= MAX_LINE_TURNS; i++) {
        course.at[i] = i <= line->length
                           ? position_after(rules, &course.at[i - 1], &line->turns[i - 1])
                           : course.at[i - 1];
        const Bitboard *left = course.at[i].stones;
        course.lost[i] = stones_gone(before->stones[mover], left[mover]);
        course.taken[i] = stones_gone(before->stones[other_side(mover)], left[other_side(mover)]);
    }
    course.outcome = position_outcome(rules, &course.at[line->length]);
    return course;
}

int course_haul(const Course *course, int index) {
    return stones_taken(&course->at[index], &course->at[index + 1]);
}

int course_gain(const Course *course, int turns) {
    return course->taken[turns] - course->lost[turns];
}

int course_exchange_length(const Course *course) {
    int turns = 1;
    while (turns < course->length && course_haul(course, turns) > 0)
        turns++;
    return turns;
}

typedef struct {
    const Rules *rules;
    int count;
} SafeSteps;

static void count_if_safe(const Turn *turn, const Position *after, void *context) {
    SafeSteps *safe = context;
    if (turn->steps[0].capture != QUIET)
        return;
    const Moment moment = moment_at(after);
    StepList replies;
    steps_list(safe->rules, &moment, &replies);
    safe->count += replies.count == 0 || replies.steps[0].capture == QUIET;
}

int course_safe_steps(const Course *course, int turns) {
    SafeSteps safe = {course->rules, 0};
    turns_visit(course->rules, &course->at[turns], count_if_safe, &safe);
    return safe.count;
}

typedef struct {
    const Rules *rules;
    Point stone;
    bool escapes;
} Flight;

static void try_to_escape(const Turn *turn, const Position *after, void *context) {
    Flight *flight = context;
    if (flight->escapes)
        return;
    Point stone = turn->steps[0].from == flight->stone ? turn->steps[0].to : flight->stone;
    Threats threats;
    threats_against(flight->rules, after, other_side(after->side), &threats);
    flight->escapes = true;
    for (int i = 0; i < threats.count; i++)
        flight->escapes &= !has_point(threats.threats[i].stones, stone);
}

Bitboard course_trapped(const Course *course, int index) {
    if (course_haul(course, index - 1) > 0)
        return 0;
    const Position *before = &course->at[index - 1];
    Bitboard own = before->stones[before->side];
    Bitboard stepped = course->at[index].stones[before->side];
    Bitboard taken = stepped & ~course->at[index + 1].stones[before->side];
    // A stone that was taken where it landed is named by the point that it left.
    Bitboard doomed = (taken & own) | (taken & ~own ? own & ~stepped : 0);
    Bitboard trapped = 0;
    while (doomed) {
        Flight flight = {course->rules, pop_point(&doomed), false};
        turns_visit(course->rules, before, try_to_escape, &flight);
        if (!flight.escapes)
            trapped |= point_bit(flight.stone);
    }
    return trapped;
}
