#include "game/support.h"

#include "base/rng.h"
#include "online/pairing.h"

static Club *club_of(int members) {
    Club *club = calloc(1, sizeof *club);
    assert_non_null(club);
    for (; club->member_count < members; club->member_count++)
        club->members[club->member_count].present = true;
    return club;
}

typedef struct {
    int met[MAX_MEMBERS][MAX_MEMBERS + 1]; // the last column counts byes
    int whites_ahead[MAX_MEMBERS];
    int repeats;
} Tally;

// Plays a round with random results, and checks that it seats each who is present once.
static void play_round(Club *club, Tally *tally, Rng *rng) {
    Round round = pair_round(club);
    int seated[MAX_MEMBERS] = {0};
    for (Pairing *pairing = round.pairings; pairing < round.pairings + round.boards; pairing++) {
        int white = pairing->players[WHITE];
        int black = pairing->players[BLACK];
        seated[white]++;
        tally->repeats += tally->met[white][black == NOBODY ? MAX_MEMBERS : black]++ > 0;
        if (black == NOBODY)
            continue;
        seated[black]++;
        tally->met[black][white]++;
        tally->whites_ahead[white]++;
        tally->whites_ahead[black]--;
        pairing->result = (Result)(WHITE_WINS + rng_draw(rng, 3));
    }
    for (int i = 0; i < club->member_count; i++)
        assert_int_equal(seated[i], club->members[i].present);
    club->rounds[club->round_count++] = round;
}

TEST(nobody_meets_twice_or_rests_twice_in_the_planned_rounds) {
    Rng rng = {1};
    for (int members = 2; members <= MAX_MEMBERS; members++) {
        Club *club = club_of(members);
        Tally tally = {0};
        while (club->round_count < club_planned_rounds(club))
            play_round(club, &tally, &rng);
        assert_int_equal(tally.repeats, 0);
        for (int a = 0; a < members; a++) {
            assert_in_range(abs(tally.whites_ahead[a]), 0, 3);
            for (int b = 0; b < a && members <= FEW_MEMBERS; b++)
                assert_int_equal(tally.met[a][b], 1);
        }
        free(club);
    }
}

TEST(a_swiss_pairs_the_winners_together) {
    Club *club = club_of(16);
    club->rounds[club->round_count++] = pair_round(club);
    bool won[16] = {0};
    for (int board = 0; board < 8; board++) {
        club->rounds[0].pairings[board].result = BLACK_WINS;
        won[club->rounds[0].pairings[board].players[BLACK]] = true;
    }
    Round second = pair_round(club);
    for (int board = 0; board < 8; board++)
        for (Side side = WHITE; side <= BLACK; side++)
            assert_int_equal(won[second.pairings[board].players[side]], board < 4);
    free(club);
}

TEST(comings_and_goings_never_leave_anyone_unpaired) {
    Rng rng = {2};
    for (int evening = 0; evening < 40; evening++) {
        const int fickle = 1 + evening % 12;
        Club *club = club_of(2 + fickle);
        Tally tally = {0};
        while (club->round_count < MAX_ROUNDS) {
            play_round(club, &tally, &rng);
            club->members[2 + rng_draw(&rng, fickle)].present ^= true;
            if (rng_draw(&rng, 4) == 0)
                club->members[club->member_count++].present = true;
        }
        free(club);
    }
}

TEST(level_points_are_parted_by_the_opponents_that_were_beaten) {
    Club *club = club_of(4);
    club->rounds[0] = (Round){2, {{{0, 1}, .result = WHITE_WINS}, {{2, 3}, .result = WHITE_WINS}}};
    club->rounds[1] = (Round){2, {{{0, 2}, .result = DRAWN}, {{1, 3}, .result = BLACK_WINS}}};
    club->round_count = 2;
    Standing standings[MAX_MEMBERS];
    assert_int_equal(club_standings(club, standings), 4);
    assert_true(standings[0].member == 2 && standings[0].half_points == 3);
    assert_true(standings[0].tie_break == 7 && standings[1].tie_break == 3);
    assert_true(standings[1].member == 0 && standings[1].rank == 2);
    free(club);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_meets_twice_or_rests_twice_in_the_planned_rounds),
        cmocka_unit_test(a_swiss_pairs_the_winners_together),
        cmocka_unit_test(comings_and_goings_never_leave_anyone_unpaired),
        cmocka_unit_test(level_points_are_parted_by_the_opponents_that_were_beaten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
