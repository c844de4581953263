#include "tournament/outlook.h"

Outlook outlook_of(const Field *field) {
    bool is_odd = field->count % 2;
    Outlook outlook = {.count = field->count + is_odd, .rest = is_odd ? field->count : NO_PLAYER};
    for (int a = 0; a < field->count; a++) {
        outlook.colours[a] = field->colours[a];
        for (int b = a + 1; b < outlook.count; b++)
            if ((b == outlook.rest ? field->rests[a] : field->meetings[a][b]) == 0) {
                outlook.unmet[a] |= only(b);
                outlook.unmet[b] |= only(a);
            }
    }
    return outlook;
}

void outlook_play(Outlook *outlook, int white, int black) {
    outlook->unmet[white] &= ~only(black);
    outlook->unmet[black] &= ~only(white);
    if (white != outlook->rest && black != outlook->rest) {
        outlook->colours[white] = colours_after(outlook->colours[white], WHITE);
        outlook->colours[black] = colours_after(outlook->colours[black], BLACK);
    }
}

typedef struct {
    bool minds_colours;
    int *steps_left;
} Search;

// Backtracking. Those in `waiting` finish a round, and `rounds` whole ones follow.
static bool can_pair(Search search, const Outlook *outlook, Players waiting, int rounds) {
    if (!waiting)
        return rounds <= 0 || can_pair(search, outlook, first_players(outlook->count), rounds - 1);
    if (--*search.steps_left < 0)
        return true;
    int player = pop_player(&waiting);
    for (Players opponents = outlook->unmet[player] & waiting; opponents;) {
        int opponent = pop_player(&opponents);
        bool has_colours = search.minds_colours && opponent != outlook->rest;
        for (Side side = WHITE; side <= (has_colours ? BLACK : WHITE); side++) {
            if (has_colours && (breaches_colours(outlook->colours[player], side) ||
                                breaches_colours(outlook->colours[opponent], other_side(side))))
                continue;
            Outlook after = *outlook;
            outlook_play(&after, side == WHITE ? player : opponent,
                         side == WHITE ? opponent : player);
            if (can_pair(search, &after, waiting & ~only(opponent), rounds))
                return true;
        }
    }
    return false;
}

bool can_avoid_repeats(const Outlook *outlook, int rounds, int *steps_left) {
    return can_pair((Search){false, steps_left}, outlook, 0, rounds);
}

bool can_keep_all_rules(const Outlook *outlook, int rounds, int *steps_left) {
    return can_pair((Search){true, steps_left}, outlook, 0, rounds);
}
