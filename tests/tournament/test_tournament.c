#include "game/support.h"

#include "base/rng.h"
#include "tournament/round_checks.h"
#include "tournament/schedule.h"

static void assert_rests_leave_tie_breaks_alone(const Tournament *tournament) {
    Tournament without = *tournament;
    for (Round *round = without.rounds; round < without.rounds + without.round_count; round++)
        while (round->pairings[round->boards - 1].players[BLACK] == RESTS)
            round->boards--;
    Standing standings[MAX_MEMBERS];
    int tie_breaks[MAX_MEMBERS] = {0};
    int count = tournament_standings(tournament, standings);
    for (int i = 0; i < count; i++)
        tie_breaks[standings[i].member] = standings[i].tie_break;
    assert_int_equal(tournament_standings(&without, standings), count);
    for (int i = 0; i < count; i++)
        assert_int_equal(standings[i].tie_break, tie_breaks[standings[i].member]);
}

static void come_or_go(Evening *evening, Rng *rng) {
    Tournament *tournament = &evening->tournament;
    int member = rng_draw(rng, tournament->member_count);
    if (rng_draw(rng, 3) == 0 && tournament->member_count < MAX_MEMBERS)
        join(evening);
    else if (!tournament->present[member] || tournament_present(tournament) > 2)
        tournament->present[member] ^= true;
}

// Any pairs and colours, with no regard for the rules.
static void add_lawless_round(Evening *evening, Rng *rng) {
    int order[MAX_MEMBERS + 1] = {0};
    int count = evening->tournament.member_count;
    for (int member = 0; member < count; member++) {
        int place = rng_draw(rng, member + 1);
        order[member] = order[place];
        order[place] = member;
    }
    order[count] = RESTS;
    Round round = {0};
    for (int i = 0; i < count; i += 2)
        round.pairings[round.boards++] = (Pairing){{order[i], order[i + 1]}, WHITE_WINS};
    add_round(evening, round);
}

static void play_restless_evening(System system, int members, Rng *rng) {
    Evening evening = evening_of(system, members);
    const Tournament *tournament = &evening.tournament;
    for (int rounds = members <= FEW ? rng_draw(rng, 10) - 5 : 0; rounds > 0; rounds--)
        add_lawless_round(&evening, rng);
    for (int rounds = rng_draw(rng, 7); rounds > 0; rounds--) {
        play_round(&evening, rng);
        for (int changes = rng_draw(rng, 3); changes > 0; changes--)
            come_or_go(&evening, rng);
    }
    play_until(&evening, planned(&evening), rng);
    if (system == ALL_PLAY_ALL && tournament->round_count < MAX_ROUNDS)
        assert_true(fewest_meetings(&evening) > 0);
    play_until(&evening, least(tournament->round_count + rng_draw(rng, 3), MAX_ROUNDS), rng);
    assert_rests_leave_tie_breaks_alone(tournament);
}

TEST(the_rules_of_pairing_hold_however_people_come_and_go) {
    Rng rng = {1};
    for (int members = 2; members <= MAX_MEMBERS; members++) {
        for (int i = 0; i < (members <= FEW_IN_SWISS ? 40 : 2); i++)
            play_restless_evening(SWISS, members, &rng);
        for (int i = 0; i < (members <= FEW ? 24 : 1); i++)
            play_restless_evening(ALL_PLAY_ALL, members, &rng);
    }
}

TEST(the_matching_is_as_cheap_as_any) {
    Rng rng = {2};
    for (int trial = 0; trial < 2000; trial++) {
        CostTable table = {.count = 2 + 2 * (trial % 6)};
        // Costs of two sizes make clusters, and odd clusters make blossoms within blossoms.
        int clusters[MAX_MEMBERS];
        int spread = 2 << rng_draw(&rng, 8);
        for (int a = 0; a < table.count; a++) {
            clusters[a] = rng_draw(&rng, 4);
            for (int b = 0; b < a; b++)
                table.costs[a][b] = table.costs[b][a] =
                    rng_draw(&rng, spread) + 20 * abs(clusters[a] - clusters[b]);
        }
        Matching matching = cheapest_matching(&table);
        Cost twice = 0;
        for (int a = 0; a < table.count; a++) {
            assert_true(matching.mates[a] != a && matching.mates[matching.mates[a]] == a);
            twice += table.costs[a][matching.mates[a]];
        }
        assert_int_equal(twice, 2 * cheapest_by_brute_force(&table, first_players(table.count)));
    }
}

TEST(the_petersen_graph_takes_a_round_more_than_any_bound_shows) {
    Fixtures fixtures = {.count = 10};
    for (int i = 0; i < 5; i++) {
        fixtures.opponents[i] = only((i + 1) % 5) | only((i + 4) % 5) | only(5 + i);
        fixtures.opponents[5 + i] = only(5 + (i + 2) % 5) | only(5 + (i + 3) % 5) | only(i);
    }
    Schedule schedule;
    assert_false(shortest_schedule(&fixtures, 3, &schedule));
    assert_true(shortest_schedule(&fixtures, MAX_ROUNDS, &schedule));
    assert_int_equal(schedule.rounds, 4);
}

TEST(a_fixed_field_plays_all_with_even_colours) {
    Rng rng = {3};
    for (int members = 2; members <= MAX_ROUNDS; members++) {
        Evening evening = evening_of(ALL_PLAY_ALL, members);
        int rounds = members % 2 ? members : members - 1;
        assert_int_equal(planned(&evening), rounds);
        for (int round = 0; round < rounds; round++) {
            play_round(&evening, &rng);
            for (int member = 0; member < members; member++)
                assert_in_range(abs(lead_in(evening.colours[member], 'W')), 0, 1);
        }
        assert_all_met(&evening, 1);
        play_until(&evening, MAX_ROUNDS, &rng);
        assert_colours_kept(&evening);
    }
}

static void assert_second_cycle_is_reversed(Evening *evening, Rng *rng) {
    while (fewest_meetings(evening) < 2)
        play_round(evening, rng);
    assert_all_met(evening, 2);
    assert_colours_kept(evening);
    Players blacks[MAX_MEMBERS] = {0};
    const Tournament *tournament = &evening->tournament;
    for (int round = 0; round < tournament->round_count; round++)
        for (int board = 0; board < tournament_present(tournament) / 2; board++) {
            const int *players = tournament->rounds[round].pairings[board].players;
            if (players[BLACK] == RESTS)
                break;
            assert_false(has_player(blacks[players[WHITE]], players[BLACK]));
            blacks[players[WHITE]] |= only(players[BLACK]);
        }
}

TEST(a_second_cycle_reverses_the_colours) {
    Rng rng = {4};
    for (int members = 2; members <= 10; members++) {
        Evening evening = evening_of(ALL_PLAY_ALL, members);
        assert_second_cycle_is_reversed(&evening, &rng);
    }
    for (int members = 2; members <= 8; members++) {
        Evening evening = evening_of(ALL_PLAY_ALL, members);
        play_round(&evening, &rng);
        join(&evening);
        assert_second_cycle_is_reversed(&evening, &rng);
    }
}

TEST(the_first_of_two_is_white) {
    for (System system = ALL_PLAY_ALL; system <= SWISS; system++) {
        Evening evening = evening_of(system, 2);
        assert_int_equal(tournament_pair(&evening.tournament).pairings[0].players[WHITE], 0);
    }
}

static void assert_finishes_in(Evening *evening, int rounds, Rng *rng) {
    assert_int_equal(planned(evening), rounds);
    play_until(evening, rounds, rng);
    assert_all_met(evening, 1);
    assert_colours_kept(evening);
}

TEST(a_latecomer_meets_everyone) {
    Rng rng = {5};
    const struct {
        int members, after, rounds;
    } cases[] = {{6, 2, 8}, {8, 5, 13}, {5, 1, 6}, {2, 1, 3}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Evening evening = evening_of(ALL_PLAY_ALL, cases[i].members);
        play_until(&evening, cases[i].after, &rng);
        join(&evening);
        assert_finishes_in(&evening, cases[i].rounds, &rng);
    }
}

TEST(a_history_of_repeats_and_bad_colours_is_carried_on) {
    Evening evening = evening_of(ALL_PLAY_ALL, 4);
    for (int i = 0; i < 3; i++)
        add_round(&evening, (Round){2, {{{0, 1}, DRAWN}, {{2, 3}, DRAWN}}});
    assert_int_equal(planned(&evening), 5);
    play_until(&evening, 5, &(Rng){9});
    assert_int_equal(fewest_meetings(&evening), 1);
    assert_memory_equal(evening.colours[0], "WWWB", 4);
    assert_memory_equal(evening.colours[3], "BBBW", 4);
}

TEST(all_who_stay_meet_whoever_leaves_and_whenever) {
    Rng rng = {6};
    for (int after = 1; after < 7; after += 2)
        for (int leaver = 0; leaver < 7; leaver++) {
            Evening evening = evening_of(ALL_PLAY_ALL, 7);
            play_until(&evening, after, &rng);
            evening.tournament.present[leaver] = false;
            Pairs left = pairs_left(&evening);
            assert_finishes_in(&evening, after + shortest_by_brute_force(&left), &rng);
        }
}

TEST(a_swiss_keeps_its_length_and_its_colours_to_the_last_round) {
    Rng rng = {7};
    const int lengths[][2] = {{6, 4}, {9, 5}, {10, 5}, {16, 5}, {17, 6}, {26, 6}, {40, 7}, {64, 7}};
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++)
        for (int trial = 0; trial < 10; trial++) {
            Evening evening = evening_of(SWISS, lengths[i][0]);
            for (int round = 0; round < lengths[i][1]; round++) {
                assert_int_equal(planned(&evening), lengths[i][1]);
                play_round(&evening, &rng);
            }
            assert_colours_kept(&evening);
        }
}

TEST(a_swiss_pairs_the_winners_together) {
    Evening evening = evening_of(SWISS, 16);
    Round first = tournament_pair(&evening.tournament);
    for (int board = 0; board < first.boards; board++)
        first.pairings[board].result = BLACK_WINS;
    add_round(&evening, first);
    Round second = tournament_pair(&evening.tournament);
    for (int board = 0; board < second.boards; board++)
        for (Side side = WHITE; side <= BLACK; side++)
            assert_string_equal(evening.colours[second.pairings[board].players[side]],
                                board < 4 ? "B" : "W");
}

TEST(a_swiss_ends_when_those_left_could_only_repeat) {
    Evening evening = evening_of(SWISS, 10);
    play_round(&evening, &(Rng){8});
    memset(evening.tournament.present, 0, sizeof evening.tournament.present);
    evening.tournament.present[0] = true;
    assert_int_equal(planned(&evening), 1);
    evening.tournament.present[1] = true;
    assert_int_equal(evening.met[0][1], 1);
    assert_int_equal(planned(&evening), 1);
    evening.tournament.present[2] = true;
    assert_int_equal(planned(&evening), 3);
}

TEST(the_system_and_the_end_of_a_round) {
    assert_true(system_for(8) == ALL_PLAY_ALL && system_for(9) == SWISS);
    Evening evening = evening_of(ALL_PLAY_ALL, 1);
    assert_int_equal(planned(&evening), 0);
    assert_true(tournament_round_is_over(&evening.tournament));
    join(&evening);
    join(&evening);
    add_round(&evening, tournament_pair(&evening.tournament));
    assert_false(tournament_round_is_over(&evening.tournament));
    evening.tournament.rounds[0].pairings[0].result = DRAWN;
    assert_true(tournament_round_is_over(&evening.tournament));
}

TEST(level_points_are_parted_by_the_opponents_that_were_beaten) {
    Evening evening = evening_of(ALL_PLAY_ALL, 4);
    add_round(&evening, (Round){2, {{{0, 1}, WHITE_WINS}, {{2, 3}, WHITE_WINS}}});
    add_round(&evening, (Round){2, {{{0, 2}, DRAWN}, {{1, 3}, BLACK_WINS}}});
    const Standing expected[] = {{2, 1, 3, 7, 1, 1, 0, 0},
                                 {0, 2, 3, 3, 1, 1, 0, 0},
                                 {3, 3, 2, 0, 1, 0, 1, 0},
                                 {1, 4, 0, 0, 0, 0, 2, 0}};
    Standing standings[MAX_MEMBERS];
    assert_int_equal(tournament_standings(&evening.tournament, standings), 4);
    assert_memory_equal(standings, expected, sizeof expected);
}

TEST(a_rest_scores_only_in_a_swiss_and_is_not_playing) {
    for (System system = ALL_PLAY_ALL; system <= SWISS; system++) {
        Evening evening = evening_of(system, 3);
        add_round(&evening, (Round){2, {{{0, 1}, DRAWN}, {{2, RESTS}, WHITE_WINS}}});
        Standing standings[MAX_MEMBERS];
        assert_int_equal(tournament_standings(&evening.tournament, standings), 3);
        const Standing *rested = &standings[system == SWISS ? 0 : 2];
        assert_true(rested->member == 2 && rested->byes == 1 && rested->won == 0);
        assert_int_equal(rested->half_points, system == SWISS ? 2 : 0);
        evening.tournament.present[1] = evening.tournament.present[2] = false;
        assert_int_equal(tournament_standings(&evening.tournament, standings), 2);
        assert_true(standings[0].rank == 1 && standings[1].rank == 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rules_of_pairing_hold_however_people_come_and_go),
        cmocka_unit_test(the_matching_is_as_cheap_as_any),
        cmocka_unit_test(the_petersen_graph_takes_a_round_more_than_any_bound_shows),
        cmocka_unit_test(a_fixed_field_plays_all_with_even_colours),
        cmocka_unit_test(a_second_cycle_reverses_the_colours),
        cmocka_unit_test(the_first_of_two_is_white),
        cmocka_unit_test(a_latecomer_meets_everyone),
        cmocka_unit_test(a_history_of_repeats_and_bad_colours_is_carried_on),
        cmocka_unit_test(all_who_stay_meet_whoever_leaves_and_whenever),
        cmocka_unit_test(a_swiss_keeps_its_length_and_its_colours_to_the_last_round),
        cmocka_unit_test(a_swiss_pairs_the_winners_together),
        cmocka_unit_test(a_swiss_ends_when_those_left_could_only_repeat),
        cmocka_unit_test(the_system_and_the_end_of_a_round),
        cmocka_unit_test(level_points_are_parted_by_the_opponents_that_were_beaten),
        cmocka_unit_test(a_rest_scores_only_in_a_swiss_and_is_not_playing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
