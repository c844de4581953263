// The circle method. In an even field player 0 is the pivot, and the others stand in a circle. In
// an odd field all stand in the circle, and whoever would meet the pivot rests.
#include "tournament/berger.h"

#include <string.h>

int berger_cycle_length(const Field *field) {
    return field->count - 1 + field->count % 2;
}

static void add_game(Round *round, const Field *field, int first, int second, bool is_reversed) {
    round_add_game(round, field, is_reversed ? second : first, is_reversed ? first : second);
}

Round berger_round(const Field *field, int round) {
    int circle = berger_cycle_length(field);
    int pivots = field->count - circle;
    bool is_return = round / circle % 2;
    // The English scheme: an even field's return games begin with the last round. In the same
    // order as before, some would have one colour three times running.
    int turn = (is_return ? round - pivots : round) % circle;
    int facing_pivot = turn * (circle + 1) / 2 % circle;
    Round paired = {0};
    if (pivots)
        add_game(&paired, field, 0, pivots + facing_pivot, turn % 2 != is_return);
    for (int distance = 1; 2 * distance < circle; distance++)
        add_game(&paired, field, pivots + (facing_pivot + distance) % circle,
                 pivots + (facing_pivot + circle - distance) % circle, is_return);
    round_add_rests(&paired, field);
    return paired;
}

static bool seats_alike(const Round *a, const Round *b) {
    bool alike = a->boards == b->boards;
    for (int board = 0; alike && board < a->boards; board++)
        alike = memcmp(a->pairings[board].players, b->pairings[board].players,
                       sizeof a->pairings[board].players) == 0;
    return alike;
}

bool follows_berger(const Tournament *tournament, const Field *field) {
    for (int round = 0; round < tournament->round_count; round++) {
        Round expected = berger_round(field, round);
        if (!seats_alike(&tournament->rounds[round], &expected))
            return false;
    }
    return true;
}
