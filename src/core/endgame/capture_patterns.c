#include "endgame/capture_patterns.h"

#include "rules/capture.h"
#include "rules/turn.h"

typedef struct {
    const Rules *rules;
    Bitboard row;
    PatternVisitor *visit;
    void *context;
} Walk;

// Lays each run that one more step could take, on points of which nothing is known yet.
static void extend_chain(const Walk *walk, const CapturePattern *so_far, Chain chain, int most) {
    Bitboard board = walk->rules->points;
    Bitboard from = point_bit(chain.stone);
    Bitboard landings = board & ~so_far->row_after & ~chain.visited;
    Bitboard unknown = board & ~so_far->closed;
    for (Ways ways = capture_ways(chain.stone, seen_from(chain.stone, landings),
                                  seen_from(chain.stone, unknown), chain.closed, false);
         ways; ways &= ways - 1) {
        int way = __builtin_ctz(ways);
        Direction direction = way_direction(way);
        Direction along = way_withdraws(way) ? opposite(direction) : direction;
        Bitboard to = shifted(from, direction);
        Chain onward = {chain.visited | from, (Point)(chain.stone + direction_offset(direction)),
                        (uint8_t)closed_after(walk->rules->chain, chain.closed, direction)};
        CapturePattern pattern = {so_far->row_after ^ from ^ to, so_far->column_before, 0,
                                  so_far->closed | to};
        Bitboard next = shifted(way_withdraws(way) ? from : to, along);
        for (int left = most - 1; left >= 0 && next & unknown; left--) {
            pattern.column_before |= next;
            pattern.closed |= next;
            next = shifted(next, along);
            CapturePattern ended = pattern;
            ended.closed |= next;
            walk->visit(&ended, walk->context);
            if (left > 0)
                extend_chain(walk, &ended, onward, left);
        }
    }
}

void patterns_of_row(const Rules *rules, Bitboard row, int most, PatternVisitor *visit,
                     void *context) {
    Walk walk = {rules, row, visit, context};
    for (Bitboard stones = row; stones;)
        extend_chain(&walk, &(CapturePattern){row, .closed = row},
                     (Chain){.stone = pop_point(&stones)}, most);
}

static void visit_turn(const Turn *turn, const Position *after, void *context) {
    const Walk *walk = context;
    Bitboard first = point_bit(turn->steps[0].from);
    CapturePattern pattern = {after->stones[WHITE], first, after->stones[BLACK], walk->row | first};
    for (int i = 0; i < turn->length; i++)
        pattern.closed |= point_bit(turn->steps[i].to);
    walk->visit(&pattern, walk->context);
}

void patterns_against_row(const Rules *rules, Bitboard row, PatternVisitor *visit, void *context) {
    Walk walk = {rules, row, visit, context};
    Bitboard empty = rules->points & ~row;
    for (Bitboard stones = capturing_stones(empty, empty, row); stones;)
        turns_visit(rules, &(Position){{row, point_bit(pop_point(&stones))}, BLACK, 0}, visit_turn,
                    &walk);
}
