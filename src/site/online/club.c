#include "online/club.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static void count_game(const Pairing *pairing, Standing *all) {
    if (pairing->players[BLACK] == NOBODY) {
        all[pairing->players[WHITE]].byes++;
        all[pairing->players[WHITE]].half_points += 2;
        return;
    }
    for (Side side = WHITE; side <= BLACK && pairing->result != UNFINISHED; side++) {
        Standing *standing = &all[pairing->players[side]];
        int half_points = half_points_for(pairing->result, side);
        standing->half_points += half_points;
        standing->won += half_points == 2;
        standing->drawn += half_points == 1;
        standing->lost += half_points == 0;
    }
}

static void count_tie_break(const Pairing *pairing, Standing *all) {
    for (Side side = WHITE; side <= BLACK && pairing->players[BLACK] != NOBODY; side++)
        all[pairing->players[side]].tie_break +=
            half_points_for(pairing->result, side) *
            all[pairing->players[other_side(side)]].half_points;
}

static void each_pairing(const Club *club, void (*count)(const Pairing *, Standing *),
                         Standing *all) {
    for (const Round *round = club->rounds; round < club->rounds + club->round_count; round++)
        for (int board = 0; board < round->boards; board++)
            count(&round->pairings[board], all);
}

static int lead_of(const Standing *a, const Standing *b) {
    return a->half_points != b->half_points ? a->half_points - b->half_points
                                            : a->tie_break - b->tie_break;
}

static int best_first(const void *a, const void *b) {
    int lead = lead_of(b, a);
    return lead ? lead : ((const Standing *)a)->member - ((const Standing *)b)->member;
}

int club_standings(const Club *club, Standing standings[MAX_MEMBERS]) {
    Standing all[MAX_MEMBERS] = {0};
    each_pairing(club, count_game, all);
    each_pairing(club, count_tie_break, all);
    int count = 0;
    for (int i = 0; i < club->member_count; i++) {
        all[i].member = i;
        if (club->members[i].present || all[i].half_points + all[i].lost > 0)
            standings[count++] = all[i];
    }
    qsort(standings, (size_t)count, sizeof *standings, best_first);
    for (int i = 0; i < count; i++)
        standings[i].rank =
            i > 0 && lead_of(&standings[i - 1], &standings[i]) == 0 ? standings[i - 1].rank : i + 1;
    return count;
}

int club_present(const Club *club) {
    int present = 0;
    for (int i = 0; i < club->member_count; i++)
        present += club->members[i].present;
    return present;
}

int club_planned_rounds(const Club *club) {
    int present = club_present(club);
    if (present <= FEW_MEMBERS)
        return present < 2 ? 0 : present - 1 + present % 2;
    int rounds = 1;
    for (int unbeaten = present; unbeaten > 1; unbeaten = (unbeaten + 1) / 2)
        rounds++;
    return rounds;
}

bool club_round_is_over(const Club *club) {
    if (club->round_count == 0)
        return true;
    const Round *round = &club->rounds[club->round_count - 1];
    for (int board = 0; board < round->boards; board++)
        if (round->pairings[board].result == UNFINISHED)
            return false;
    return true;
}

int club_member_of(const Club *club, const char *token) {
    for (int i = 0; i < club->member_count; i++)
        if (token_opens(token, &club->members[i].seat.key))
            return i;
    return NOBODY;
}

Denial club_admit(Club *club, const Seat *seat, int *member, Error *error) {
    for (*member = 0; *member < club->member_count; ++*member)
        if (seat->key.text[0] && strcmp(club->members[*member].seat.key.text, seat->key.text) == 0)
            return GRANTED;
    if (club->finished)
        return DENY(DENIED_NOT_NOW, error, "this evening is over");
    for (int i = 0; i < club->member_count; i++)
        if (same_word(club->members[i].seat.name.text, seat->name.text))
            return DENY(DENIED_NAME_TAKEN, error, "someone here has that name already");
    if (club->member_count == MAX_MEMBERS)
        return DENY(DENIED_FULL, error, "a club has at most %d members", MAX_MEMBERS);
    club->members[club->member_count++] = (Member){*seat, .present = true};
    return GRANTED;
}
