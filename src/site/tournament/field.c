#include "tournament/field.h"

static void recall_pairing(Field *field, const int player_of[MAX_MEMBERS], const Pairing *pairing) {
    int white = player_of[pairing->players[WHITE]];
    if (pairing->players[BLACK] == RESTS) {
        if (white != NO_PLAYER)
            field->rests[white]++;
        return;
    }
    for (Side side = WHITE; side <= BLACK; side++) {
        int player = player_of[pairing->players[side]];
        int opponent = player_of[pairing->players[other_side(side)]];
        if (player == NO_PLAYER)
            continue;
        field->colours[player] = colours_after(field->colours[player], side);
        if (opponent != NO_PLAYER) {
            field->meetings[player][opponent]++;
            field->had_white[player][opponent] = side == WHITE;
        }
    }
}

void field_recall(Field *field, const Tournament *tournament) {
    int player_of[MAX_MEMBERS];
    for (int member = 0; member < MAX_MEMBERS; member++)
        player_of[member] = NO_PLAYER;
    for (int player = 0; player < field->count; player++)
        player_of[field->members[player]] = player;
    for (int round = 0; round < tournament->round_count; round++)
        for (int board = 0; board < tournament->rounds[round].boards; board++)
            recall_pairing(field, player_of, &tournament->rounds[round].pairings[board]);
}

Seating seating_of(const Field *field, int white, int black) {
    const Colours *colours = field->colours;
    return (Seating){
        .white = white,
        .black = black,
        .breaches =
            breaches_colours(colours[white], WHITE) + breaches_colours(colours[black], BLACK),
        .strain = colour_strain(colours_after(colours[white], WHITE)) +
                  colour_strain(colours_after(colours[black], BLACK)),
    };
}

Seating best_seating(const Field *field, int first, int second) {
    Seating straight = seating_of(field, first, second);
    Seating reversed = seating_of(field, second, first);
    if (straight.breaches != reversed.breaches)
        return straight.breaches < reversed.breaches ? straight : reversed;
    if (field->meetings[first][second] > 0)
        return field->had_white[first][second] ? reversed : straight;
    return straight.strain <= reversed.strain ? straight : reversed;
}

void round_add_game(Round *round, const Field *field, int white, int black) {
    round->pairings[round->boards++] =
        (Pairing){{field->members[white], field->members[black]}, UNFINISHED};
}

void round_add_rests(Round *round, const Field *field) {
    bool plays[MAX_MEMBERS] = {0};
    for (int board = 0; board < round->boards; board++)
        for (Side side = WHITE; side <= BLACK; side++)
            plays[round->pairings[board].players[side]] = true;
    for (int player = 0; player < field->count; player++)
        if (!plays[field->members[player]])
            round->pairings[round->boards++] =
                (Pairing){{field->members[player], RESTS}, WHITE_WINS};
}
