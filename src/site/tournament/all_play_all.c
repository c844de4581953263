// No plan is stored. Each round begins a shortest schedule of the pairs still to meet, so the
// shortest schedule of the rest is one round less, and the plan stays as it was.
#include "tournament/all_play_all.h"

#include "tournament/annealing.h"
#include "tournament/berger.h"
#include "tournament/matching.h"

static Field in_joining_order(const Tournament *tournament) {
    Field field = {0};
    for (int member = 0; member < tournament->member_count; member++)
        if (tournament->present[member])
            field.members[field.count++] = member;
    field_recall(&field, tournament);
    return field;
}

static int cycles_completed(const Field *field) {
    int cycles = MAX_ROUNDS;
    for (int a = 0; a < field->count; a++)
        for (int b = 0; b < a; b++)
            cycles = least(cycles, field->meetings[a][b]);
    return cycles;
}

static Fixtures rest_of_cycle(const Field *field) {
    int cycles = cycles_completed(field);
    Fixtures fixtures = {.count = field->count};
    for (int a = 0; a < field->count; a++)
        for (int b = 0; b < field->count; b++)
            if (a != b && field->meetings[a][b] == cycles)
                fixtures.opponents[a] |= only(b);
    return fixtures;
}

// Each outweighs a whole round of those after it. Strain comes last, at 1.
enum { NO_GAME = 1 << 27, BREACH = 1 << 21, GAME_ALREADY_PLAYED = 1 << 9 };

static Cost cost_of_pair(const Field *field, const Fixtures *fixtures, int a, int b) {
    if (!has_player(fixtures->opponents[a], b))
        return NO_GAME;
    Seating seating = best_seating(field, a, b);
    if (seating.breaches)
        return NO_GAME - BREACH / seating.breaches;
    int to_play = count_players(fixtures->opponents[a]) + count_players(fixtures->opponents[b]);
    return (2 * field->count - to_play) * GAME_ALREADY_PLAYED + seating.strain;
}

// When the cycle cannot end in time there is no plan to keep to. As many play as the colour rules
// allow, and first those who have the most games left.
static Round fullest_round(const Field *field, const Fixtures *fixtures) {
    CostTable table = {.count = field->count + field->count % 2};
    for (int a = 0; a < table.count; a++)
        for (int b = a + 1; b < table.count; b++)
            table.costs[a][b] = table.costs[b][a] = cost_of_pair(field, fixtures, a, b);
    Matching matching = cheapest_matching(&table);
    Round round = {0};
    for (int breaches = 0; round.boards == 0; breaches++)
        for (int a = 0; a < field->count; a++) {
            int b = matching.mates[a];
            if (b < a || !has_player(fixtures->opponents[a], b))
                continue;
            Seating seating = best_seating(field, a, b);
            if (seating.breaches == breaches)
                round_add_game(&round, field, seating.white, seating.black);
        }
    round_add_rests(&round, field);
    return round;
}

Round all_play_all_pair(const Tournament *tournament) {
    Field field = in_joining_order(tournament);
    if (follows_berger(tournament, &field))
        return berger_round(&field, tournament->round_count);
    Fixtures fixtures = rest_of_cycle(&field);
    Schedule schedule;
    if (shortest_schedule(&fixtures, MAX_ROUNDS - tournament->round_count, &schedule))
        return anneal_next_round(&field, &fixtures, &schedule);
    return fullest_round(&field, &fixtures);
}

int all_play_all_rounds_left(const Tournament *tournament) {
    Field field = in_joining_order(tournament);
    if (cycles_completed(&field) > 0)
        return 0;
    int most_rounds = MAX_ROUNDS - tournament->round_count;
    if (follows_berger(tournament, &field))
        return least(berger_cycle_length(&field) - tournament->round_count, most_rounds);
    Fixtures fixtures = rest_of_cycle(&field);
    Schedule schedule;
    return shortest_schedule(&fixtures, most_rounds, &schedule) ? schedule.rounds : most_rounds;
}
