#include "coach/threats.h"

typedef struct {
    const Position *before;
    Turn shortest[RANKS * RANK_STRIDE]; // by the point taken
    int hauls[RANKS * RANK_STRIDE];
} Survey;

static void note_taken(const Turn *turn, const Position *after, void *context) {
    Survey *survey = context;
    int haul = stones_taken(survey->before, after);
    for (Bitboard taken = survey->before->stones[after->side] & ~after->stones[after->side];
         taken;) {
        Point point = pop_point(&taken);
        int known = survey->shortest[point].length;
        if (!known || turn->length < known ||
            (turn->length == known && haul > survey->hauls[point])) {
            survey->shortest[point] = *turn;
            survey->hauls[point] = haul;
        }
    }
}

static void add_threat(Threats *threats, const Turn *way, Point stone) {
    int place = 0;
    while (place < threats->count && !same_turn(&threats->threats[place].way, way))
        place++;
    if (place == threats->count)
        threats->threats[threats->count++] = (Threat){*way, 0};
    threats->threats[place].stones |= point_bit(stone);
}

Position with_enemy_to_move(const Position *position, Side side) {
    Position passed = *position;
    passed.side = other_side(side);
    return passed;
}

void threats_against(const Rules *rules, const Position *position, Side side, Threats *threats) {
    Position before = with_enemy_to_move(position, side);
    Survey survey = {.before = &before};
    turns_visit_in_order(rules, &before, note_taken, &survey);
    threats->count = 0;
    for (int length = 1; length <= MAX_TURN_STEPS; length++) {
        for (Bitboard stones = before.stones[side]; stones;) {
            Point stone = pop_point(&stones);
            if (survey.shortest[stone].length == length)
                add_threat(threats, &survey.shortest[stone], stone);
        }
    }
}

typedef struct {
    const Position *before;
    Haul haul;
} Weighing;

static void keep_if_bigger(const Turn *turn, const Position *after, void *context) {
    Weighing *weighing = context;
    Haul *haul = &weighing->haul;
    int taken = stones_taken(weighing->before, after);
    if (taken > haul->taken || (taken == haul->taken && turn->length < haul->turn.length))
        *haul = (Haul){*turn, taken};
}

Haul biggest_haul(const Rules *rules, const Position *position) {
    Weighing weighing = {position, {.taken = -1}};
    turns_visit_in_order(rules, position, keep_if_bigger, &weighing);
    return weighing.haul;
}
