// A round is the cheapest matching of the field, in which players are numbered from the top of the
// standings. In an odd field, whoever is matched with one more player rests.
#include "tournament/swiss.h"

#include "tournament/matching.h"
#include "tournament/outlook.h"

// What a round costs, worst first. Each outweighs all that a round can have of those below it.
static const Cost REPEAT = (Cost)1 << 51;
static const Cost BREACH = (Cost)1 << 44;
static const Cost REPEAT_AHEAD = (Cost)1 << 43;
static const Cost BREACH_AHEAD = (Cost)1 << 42;
static const Cost PLACE_BELOW_REST = (Cost)1 << 36;
static const Cost SQUARED_GAP_IN_POINTS = (Cost)1 << 20;
static const Cost STRAIN = (Cost)1 << 11;
static const Cost GAP_IN_PLACES = 1;

enum { MAX_OUTLOOK_STEPS = 20000 };

typedef struct {
    Field field;
    int half_points[MAX_MEMBERS];
} Swiss;

static Swiss in_standing_order(const Tournament *tournament) {
    Swiss swiss = {0};
    Standing standings[MAX_MEMBERS];
    int count = tournament_standings(tournament, standings);
    for (int i = 0; i < count; i++)
        if (tournament->present[standings[i].member]) {
            swiss.half_points[swiss.field.count] = standings[i].half_points;
            swiss.field.members[swiss.field.count++] = standings[i].member;
        }
    field_recall(&swiss.field, tournament);
    return swiss;
}

// One round more than a knockout would take, if the field has that many without a repeat.
static int rounds_left(const Field *field, int round_count) {
    int rounds = 1 - round_count;
    for (int unbeaten = field->count; unbeaten > 1; unbeaten = (unbeaten + 1) / 2)
        rounds++;
    // Among more than six, everyone has yet to meet half of the field in each of those rounds, so
    // by Dirac's theorem there is always a pairing.
    if (field->count <= 6) {
        Outlook outlook = outlook_of(field);
        while (!can_avoid_repeats(&outlook, rounds, &(int){MAX_OUTLOOK_STEPS}))
            rounds--;
    }
    return greatest(rounds, 0);
}

int swiss_rounds_left(const Tournament *tournament) {
    Swiss swiss = in_standing_order(tournament);
    return rounds_left(&swiss.field, tournament->round_count);
}

static Cost cost_of_pair(const Swiss *swiss, int higher, int lower) {
    const Field *field = &swiss->field;
    if (lower == field->count)
        return field->rests[higher] * REPEAT + (field->count - 1 - higher) * PLACE_BELOW_REST;
    Seating seating = best_seating(field, higher, lower);
    int gap = swiss->half_points[higher] - swiss->half_points[lower];
    return field->meetings[higher][lower] * REPEAT + seating.breaches * BREACH +
           gap * gap * SQUARED_GAP_IN_POINTS + seating.strain * STRAIN +
           (lower - higher) * GAP_IN_PLACES;
}

// If nothing else decides, the higher player is White in every other game, from the top.
static Seating seating_for(const Field *field, int higher, int lower) {
    return higher / 2 % 2 ? best_seating(field, lower, higher) : best_seating(field, higher, lower);
}

typedef struct {
    const Field *field;
    const CostTable *table;
    int rounds_ahead;
    int steps_left;
    Matching trial, best;
    Cost lowest;
} Lookahead;

static Cost cost_ahead(Lookahead *lookahead) {
    Outlook outlook = outlook_of(lookahead->field);
    for (int higher = 0; higher < outlook.count; higher++) {
        int lower = lookahead->trial.mates[higher];
        if (higher < lower) {
            Seating seating = seating_for(lookahead->field, higher, lower);
            outlook_play(&outlook, seating.white, seating.black);
        }
    }
    if (!can_avoid_repeats(&outlook, lookahead->rounds_ahead, &lookahead->steps_left))
        return REPEAT_AHEAD;
    return can_keep_all_rules(&outlook, lookahead->rounds_ahead, &lookahead->steps_left)
               ? 0
               : BREACH_AHEAD;
}

// Branch and bound, over the ways to pair those who are waiting.
static void try_pairings(Lookahead *lookahead, Players waiting, Cost cost) {
    if (cost >= lookahead->lowest || lookahead->steps_left < 0)
        return;
    if (!waiting) {
        cost += cost_ahead(lookahead);
        if (cost < lookahead->lowest) {
            lookahead->lowest = cost;
            lookahead->best = lookahead->trial;
        }
        return;
    }
    int higher = pop_player(&waiting);
    for (Players opponents = waiting; opponents;) {
        int lower = pop_player(&opponents);
        lookahead->trial.mates[higher] = lower;
        lookahead->trial.mates[lower] = higher;
        try_pairings(lookahead, waiting & ~only(lower),
                     cost + lookahead->table->costs[higher][lower]);
    }
}

// In a small field, the cheapest matching may leave a later round of the plan with no fair pairing.
static Matching avoid_dead_end(const Field *field, const CostTable *table, Matching cheapest,
                               int rounds_ahead) {
    Lookahead lookahead = {field, table, rounds_ahead, MAX_OUTLOOK_STEPS, cheapest, cheapest, 0};
    lookahead.lowest = cost_ahead(&lookahead);
    if (lookahead.lowest == 0)
        return cheapest;
    for (int player = 0; player < table->count; player++)
        if (player < cheapest.mates[player])
            lookahead.lowest += table->costs[player][cheapest.mates[player]];
    try_pairings(&lookahead, first_players(table->count), 0);
    return lookahead.best;
}

Round swiss_pair(const Tournament *tournament) {
    Swiss swiss = in_standing_order(tournament);
    const Field *field = &swiss.field;
    CostTable table = {.count = field->count + field->count % 2};
    for (int higher = 0; higher < table.count; higher++)
        for (int lower = higher + 1; lower < table.count; lower++)
            table.costs[higher][lower] = table.costs[lower][higher] =
                cost_of_pair(&swiss, higher, lower);
    Matching matching = cheapest_matching(&table);
    if (field->count <= SMALL_FIELD)
        matching = avoid_dead_end(field, &table, matching,
                                  rounds_left(field, tournament->round_count) - 1);
    Round round = {0};
    for (int higher = 0; higher < field->count; higher++) {
        int lower = matching.mates[higher];
        if (higher < lower && lower < field->count) {
            Seating seating = seating_for(field, higher, lower);
            round_add_game(&round, field, seating.white, seating.black);
        }
    }
    round_add_rests(&round, field);
    return round;
}
