// Plays rounds, checking each against the rules and against brute forces of its own.
#pragma once

#include "game/support.h"

#include "base/rng.h"
#include "tournament/evening.h"
#include "tournament/matching.h"

// The largest fields that the brute forces search.
enum { FEW = 6, FEW_IN_SWISS = 10 };

// The pairs that an all-play-all has yet to play in its present cycle.
typedef struct {
    int count;
    int pairs[FEW * FEW][2];
} Pairs;

static inline Pairs pairs_left(const Evening *evening) {
    const bool *present = evening->tournament.present;
    int cycle = fewest_meetings(evening);
    Pairs left = {0};
    for (int a = 0; a < MAX_MEMBERS; a++)
        for (int b = 0; b < a && present[a]; b++)
            if (present[b] && evening->met[a][b] == cycle) {
                left.pairs[left.count][0] = a;
                left.pairs[left.count++][1] = b;
            }
    return left;
}

// Tries each of the pairs from `next` on in every round. If `lawful` is given, the games of the
// first round must keep its colour rules.
static inline bool fits(const Pairs *left, int next, Players *busy, int rounds,
                        const Evening *lawful) {
    if (next == left->count)
        return true;
    int a = left->pairs[next][0];
    int b = left->pairs[next][1];
    Players both = only(a) | only(b);
    bool must_wait = lawful && breaches_in(lawful, a, b) && breaches_in(lawful, b, a);
    for (int round = must_wait; round < rounds; round++) {
        if (busy[round] & both)
            continue;
        busy[round] ^= both;
        bool found = fits(left, next + 1, busy, rounds, lawful);
        busy[round] ^= both;
        if (found)
            return true;
    }
    return false;
}

static inline int shortest_by_brute_force(const Pairs *left) {
    int rounds = 0;
    while (!fits(left, 0, (Players[MAX_ROUNDS]){0}, rounds, NULL))
        rounds++;
    return rounds;
}

static inline void check_all_play_all(const Evening *evening, const Round *round) {
    const Tournament *tournament = &evening->tournament;
    int cycle = fewest_meetings(evening);
    int breaches = 0;
    for (int board = 0; board < round->boards; board++) {
        const int *players = round->pairings[board].players;
        if (players[BLACK] != RESTS) {
            assert_int_equal(evening->met[players[WHITE]][players[BLACK]], cycle);
            breaches += breaches_in(evening, players[WHITE], players[BLACK]);
        }
    }
    if (tournament_present(tournament) > FEW) {
        // Among so many a breach is very seldom forced, and never with the seeds that are used.
        assert_int_equal(breaches, 0);
        return;
    }
    Pairs left = pairs_left(evening);
    int rounds = shortest_by_brute_force(&left);
    assert_int_equal(planned(evening),
                     least(tournament->round_count + (cycle ? 0 : rounds), MAX_ROUNDS));
    if (breaches)
        assert_false(fits(&left, 0, (Players[MAX_ROUNDS]){0}, rounds, evening));
}

// The aims of a Swiss, as digits of one number. The first two are its rules.
static const Cost REPEAT = 100000000;
static const Cost BREACH = 1000000;
static const Cost PLACE_OF_REST = 10000;

typedef struct {
    int places[MAX_MEMBERS]; // among those present
    int half_points[MAX_MEMBERS];
} Table;

static inline Table table_of(const Tournament *tournament) {
    Table table = {0};
    Standing standings[MAX_MEMBERS];
    int count = tournament_standings(tournament, standings);
    for (int i = 0, place = 0; i < count; i++) {
        table.places[standings[i].member] = place;
        table.half_points[standings[i].member] = standings[i].half_points;
        place += tournament->present[standings[i].member];
    }
    return table;
}

static inline Cost swiss_cost(const Evening *evening, const Table *table, int white, int black) {
    Cost repeats = evening->met[white][black] * REPEAT;
    if (black == REST)
        return repeats + (MAX_MEMBERS - table->places[white]) * PLACE_OF_REST;
    int gap = table->half_points[white] - table->half_points[black];
    return repeats + breaches_in(evening, white, black) * BREACH + gap * gap;
}

static inline Cost cheapest_by_brute_force(const CostTable *table, Players waiting) {
    if (!waiting)
        return 0;
    int first = pop_player(&waiting);
    Cost lowest = INT64_MAX;
    for (Players others = waiting; others;) {
        int other = pop_player(&others);
        Cost cost =
            table->costs[first][other] + cheapest_by_brute_force(table, waiting & ~only(other));
        lowest = cost < lowest ? cost : lowest;
    }
    return lowest;
}

static inline Cost best_swiss_round(const Evening *evening, const Table *table) {
    CostTable costs = {0};
    int members[MAX_MEMBERS + 1];
    for (Players present = present_in(evening); present;)
        members[costs.count++] = pop_player(&present);
    if (costs.count % 2)
        members[costs.count++] = REST;
    for (int a = 0; a < costs.count; a++)
        for (int b = a + 1; b < costs.count; b++) {
            Cost one = swiss_cost(evening, table, members[a], members[b]);
            Cost other =
                members[b] == REST ? one : swiss_cost(evening, table, members[b], members[a]);
            costs.costs[a][b] = one < other ? one : other;
        }
    return cheapest_by_brute_force(&costs, first_players(costs.count));
}

static inline void check_swiss(const Evening *evening, const Round *round) {
    const Tournament *tournament = &evening->tournament;
    int present = tournament_present(tournament);
    assert_int_equal(round->boards, (present + 1) / 2);
    Table table = table_of(tournament);
    Cost cost = 0;
    for (int board = 0, above = -1; board < round->boards; board++) {
        int white = round->pairings[board].players[WHITE];
        int black = black_of(&round->pairings[board]);
        cost += swiss_cost(evening, &table, white, black);
        if (black != REST) {
            assert_true(least(table.places[white], table.places[black]) > above);
            above = least(table.places[white], table.places[black]);
        }
    }
    int rounds_left = planned(evening) - tournament->round_count;
    if (rounds_left > 0)
        assert_true(cost < (present > FEW_IN_SWISS ? BREACH : REPEAT));
    if (present <= FEW_IN_SWISS) {
        // The rest and the points may give way to the rules of a later round.
        Cost unit = rounds_left > 1 ? BREACH : 1;
        assert_int_equal(cost / unit, best_swiss_round(evening, &table) / unit);
    }
}

static inline void check_seating(const Evening *evening, const Round *round) {
    Players waiting = present_in(evening);
    assert_int_not_equal(round->pairings[0].players[BLACK], RESTS);
    bool rests_began = false;
    for (const Pairing *pairing = round->pairings; pairing < round->pairings + round->boards;
         pairing++) {
        rests_began |= pairing->players[BLACK] == RESTS;
        assert_int_equal(pairing->players[BLACK] == RESTS, rests_began);
        assert_int_equal(pairing->result, rests_began ? WHITE_WINS : UNFINISHED);
        for (int side = 0; side < (rests_began ? 1 : 2); side++) {
            assert_true(has_player(waiting, pairing->players[side]));
            waiting &= ~only(pairing->players[side]);
        }
    }
    assert_true(waiting == 0);
}

// Pairs a round, checks it against the rules, and plays it with random results.
static inline void play_round(Evening *evening, Rng *rng) {
    const Tournament *tournament = &evening->tournament;
    int plan = planned(evening);
    assert_in_range(plan, tournament->round_count, MAX_ROUNDS);
    Round round = tournament_pair(tournament);
    check_seating(evening, &round);
    (tournament->system == SWISS ? check_swiss : check_all_play_all)(evening, &round);
    for (int board = 0; board < round.boards; board++)
        if (round.pairings[board].result == UNFINISHED)
            round.pairings[board].result = (Result)(WHITE_WINS + rng_draw(rng, 3));
    add_round(evening, round);
    if (tournament->system == ALL_PLAY_ALL)
        assert_int_equal(planned(evening), greatest(plan, tournament->round_count));
}

static inline void play_until(Evening *evening, int rounds, Rng *rng) {
    while (evening->tournament.round_count < rounds)
        play_round(evening, rng);
}

static inline void assert_all_met(const Evening *evening, int times) {
    const bool *present = evening->tournament.present;
    for (int a = 0; a < MAX_MEMBERS; a++)
        for (int b = 0; b < a; b++)
            if (present[a] && present[b])
                assert_int_equal(evening->met[a][b], times);
}

static inline void assert_colours_kept(const Evening *evening) {
    for (int member = 0; member < evening->tournament.member_count; member++) {
        char so_far[2 * MAX_ROUNDS] = "";
        for (int game = 0; evening->colours[member][game]; game++) {
            assert_true(may_take(so_far, evening->colours[member][game]));
            so_far[game] = evening->colours[member][game];
        }
    }
}
