#include "tournament/tournament.h"

#include <stdlib.h>

enum { HALF_POINTS_FOR_WIN = 2 };

static void count_result(const Pairing *pairing, Standing *all) {
    if (pairing->players[BLACK] == RESTS) {
        all[pairing->players[WHITE]].byes++;
        return;
    }
    for (Side side = WHITE; side <= BLACK && pairing->result != UNFINISHED; side++) {
        Standing *standing = &all[pairing->players[side]];
        int half_points = half_points_for(pairing->result, side);
        standing->half_points += half_points;
        standing->won += half_points == HALF_POINTS_FOR_WIN;
        standing->drawn += pairing->result == DRAWN;
        standing->lost += half_points == 0;
    }
}

static void count_tie_break(const Pairing *pairing, Standing *all) {
    for (Side side = WHITE; side <= BLACK && pairing->players[BLACK] != RESTS; side++) {
        const Standing *opponent = &all[pairing->players[other_side(side)]];
        all[pairing->players[side]].tie_break +=
            half_points_for(pairing->result, side) * opponent->half_points;
    }
}

static void each_pairing(const Tournament *tournament, void (*count)(const Pairing *, Standing *),
                         Standing *all) {
    for (int round = 0; round < tournament->round_count; round++)
        for (int board = 0; board < tournament->rounds[round].boards; board++)
            count(&tournament->rounds[round].pairings[board], all);
}

static int lead_of(const Standing *a, const Standing *b) {
    return a->half_points != b->half_points ? a->half_points - b->half_points
                                            : a->tie_break - b->tie_break;
}

static int best_first(const void *a, const void *b) {
    int lead = lead_of(b, a);
    return lead ? lead : ((const Standing *)a)->member - ((const Standing *)b)->member;
}

int tournament_standings(const Tournament *tournament, Standing standings[MAX_MEMBERS]) {
    Standing all[MAX_MEMBERS] = {0};
    each_pairing(tournament, count_result, all);
    each_pairing(tournament, count_tie_break, all);
    int count = 0;
    for (int member = 0; member < tournament->member_count; member++) {
        Standing standing = all[member];
        standing.member = member;
        // Rests score only now, so that no tie-break includes them.
        if (tournament->system == SWISS)
            standing.half_points += HALF_POINTS_FOR_WIN * standing.byes;
        if (tournament->present[member] || standing.won + standing.drawn + standing.lost > 0)
            standings[count++] = standing;
    }
    qsort(standings, (size_t)count, sizeof *standings, best_first);
    for (int i = 0; i < count; i++) {
        bool is_level = i > 0 && lead_of(&standings[i - 1], &standings[i]) == 0;
        standings[i].rank = is_level ? standings[i - 1].rank : i + 1;
    }
    return count;
}
