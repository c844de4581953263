#include "tournament/annealing.h"

#include <limits.h>
#include <string.h>

// What one player's games cost, beside a colour_strain for each. A breach now is worse than one
// later, which a coming or going may yet prevent.
enum {
    BREACH_NOW = 2048,
    BREACH_LATER = 192,
    NOT_REVERSED = 64, // for each of the two players
    UNEVEN_AT_END = 8,
    RESTS_NOW = 4,
};

// At a temperature of t, a change that costs t more is accepted half of the time.
// The coolings beyond the fewest are spent only while a breach or a game not reversed may remain.
enum { HOTTEST = 96, FEWEST_COOLINGS = 3, MOST_COOLINGS = 14 };

// Later rounds are not costed: they leave so much choice that they can wait.
enum { HORIZON = 6 };

// The players who are costed at each temperature, for each round in sight. This bounds the time.
enum { WORK_PER_ROUND = 150 };

typedef struct {
    const Field *field;
    Schedule schedule;
    int rounds_in_sight;
    Players blacks[MAX_MEMBERS]; // those against whom each player has White
    int costs[MAX_MEMBERS];
    int total;
    Rng *rng;
} Arrangement;

// Either swaps two rounds for some players or, if the rounds are the same, reverses the game
// between two players.
typedef struct {
    Players players;
    int round, other_round;
} Change;

static int cost_for(const Arrangement *arrangement, int player) {
    const Field *field = arrangement->field;
    const int *opponents = arrangement->schedule.opponents[player];
    Colours colours = field->colours[player];
    int cost = opponents[0] == NO_PLAYER ? RESTS_NOW : 0;
    for (int round = 0; round < arrangement->rounds_in_sight; round++) {
        int opponent = opponents[round];
        if (opponent == NO_PLAYER)
            continue;
        Side side = has_player(arrangement->blacks[player], opponent) ? WHITE : BLACK;
        if (breaches_colours(colours, side))
            cost += round == 0 ? BREACH_NOW : BREACH_LATER;
        if (side == WHITE ? field->had_white[player][opponent] : field->had_white[opponent][player])
            cost += NOT_REVERSED;
        colours = colours_after(colours, side);
        cost += colour_strain(colours);
    }
    return cost + abs(colours.lead) / 2 * UNEVEN_AT_END;
}

static Change random_change(Arrangement *arrangement) {
    const Schedule *schedule = &arrangement->schedule;
    Rng *rng = arrangement->rng;
    int player = rng_draw(rng, arrangement->field->count);
    int round = rng_draw(rng, arrangement->rounds_in_sight);
    enum { KINDS = 16, REVERSALS = 9, WHOLE_ROUNDS = KINDS - 1 };
    int kind = rng_draw(rng, KINDS);
    int other_round = kind < REVERSALS ? round : rng_draw(rng, schedule->rounds);
    Players players = kind == WHOLE_ROUNDS && round != other_round
                          ? first_players(arrangement->field->count)
                          : kempe_chain(schedule, player, round, other_round);
    return (Change){players, round, other_round};
}

static void give_white(Arrangement *arrangement, int white, int black) {
    arrangement->blacks[white] |= only(black);
    arrangement->blacks[black] &= ~only(white);
}

static void make_change(Arrangement *arrangement, Change change) {
    swap_rounds(&arrangement->schedule, change.players, change.round, change.other_round);
    for (Players players = change.players; players;) {
        int player = pop_player(&players);
        int next_opponent = arrangement->schedule.opponents[player][0];
        if (change.round == change.other_round) {
            arrangement->blacks[player] ^= change.players & ~only(player);
        } else if (next_opponent > player && (change.round == 0 || change.other_round == 0)) {
            // With the colours that they had before, games could seldom enter the first round.
            Seating game = best_seating(arrangement->field, player, next_opponent);
            give_white(arrangement, game.white, game.black);
        }
    }
}

// The Metropolis rule, in whole numbers so that every machine pairs alike.
static bool accepts(Rng *rng, int rise, int temperature) {
    int halvings = (rise + temperature - 1) / temperature;
    return rise <= 0 || (halvings < 64 && rng_next(rng) <= UINT64_MAX >> halvings);
}

static void try_change(Arrangement *arrangement, Change change, int temperature) {
    Players blacks_before[MAX_MEMBERS];
    size_t blacks_size = arrangement->field->count * sizeof(Players);
    memcpy(blacks_before, arrangement->blacks, blacks_size);
    make_change(arrangement, change);
    int costs[MAX_MEMBERS];
    int rise = 0;
    for (Players players = change.players; players;) {
        int player = pop_player(&players);
        costs[player] = cost_for(arrangement, player);
        rise += costs[player] - arrangement->costs[player];
    }
    if (!accepts(arrangement->rng, rise, temperature)) {
        swap_rounds(&arrangement->schedule, change.players, change.round, change.other_round);
        memcpy(arrangement->blacks, blacks_before, blacks_size);
        return;
    }
    arrangement->total += rise;
    for (Players players = change.players; players;) {
        int player = pop_player(&players);
        arrangement->costs[player] = costs[player];
    }
}

// The start of the search: each game in turn takes the colours that suit it best.
static void colour_greedily(Arrangement *arrangement) {
    Field field = *arrangement->field;
    for (int round = 0; round < arrangement->schedule.rounds; round++)
        for (int player = 0; player < field.count; player++) {
            int opponent = arrangement->schedule.opponents[player][round];
            if (opponent < player)
                continue;
            Seating game = best_seating(&field, player, opponent);
            give_white(arrangement, game.white, game.black);
            field.colours[game.white] = colours_after(field.colours[game.white], WHITE);
            field.colours[game.black] = colours_after(field.colours[game.black], BLACK);
        }
    for (int player = 0; player < field.count; player++) {
        arrangement->costs[player] = cost_for(arrangement, player);
        arrangement->total += arrangement->costs[player];
    }
}

static Round first_round(const Arrangement *arrangement) {
    Round round = {0};
    for (int player = 0; player < arrangement->field->count; player++) {
        int opponent = arrangement->schedule.opponents[player][0];
        if (opponent != NO_PLAYER && has_player(arrangement->blacks[player], opponent))
            round_add_game(&round, arrangement->field, player, opponent);
    }
    round_add_rests(&round, arrangement->field);
    return round;
}

typedef struct {
    int cost;
    Round round;
} Best;

static void keep_if_best(const Arrangement *arrangement, Best *best) {
    if (arrangement->total < best->cost)
        *best = (Best){arrangement->total, first_round(arrangement)};
}

static void cool(const Field *field, const Schedule *schedule, Rng *rng, Best *best) {
    Arrangement arrangement = {.field = field,
                               .schedule = *schedule,
                               .rounds_in_sight = least(schedule->rounds, HORIZON),
                               .rng = rng};
    colour_greedily(&arrangement);
    keep_if_best(&arrangement, best);
    for (int temperature = HOTTEST; temperature > 0 && best->cost > 0; temperature /= 2)
        for (int work = WORK_PER_ROUND * arrangement.rounds_in_sight; work > 0;) {
            Change change = random_change(&arrangement);
            work -= count_players(change.players);
            try_change(&arrangement, change, temperature);
            keep_if_best(&arrangement, best);
        }
}

// Swaps of Kempe chains cannot reach every schedule, so each cooling starts from a new one.
Round anneal_next_round(const Field *field, const Fixtures *fixtures, const Schedule *schedule) {
    Rng rng = {0};
    Best best = {.cost = INT_MAX};
    for (int cooling = 0;
         cooling < (best.cost < 2 * NOT_REVERSED ? FEWEST_COOLINGS : MOST_COOLINGS); cooling++) {
        Schedule fresh;
        bool is_found = random_schedule(fixtures, schedule->rounds, &rng, &fresh);
        cool(field, is_found ? &fresh : schedule, &rng, &best);
    }
    return best.round;
}
