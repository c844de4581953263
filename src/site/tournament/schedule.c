#include "tournament/schedule.h"

#include "base/numbers.h"

// For one length of schedule. Nearly all of them are spent only when that length is too short.
enum { MAX_EVICTIONS = 1500 };

Players kempe_chain(const Schedule *schedule, int player, int round, int other_round) {
    const int rounds[2] = {round, other_round};
    Players chain = only(player);
    for (int way = 0; way < 2; way++) {
        int next = schedule->opponents[player][rounds[way]];
        for (int link = way + 1; next != NO_PLAYER && !has_player(chain, next); link++) {
            chain |= only(next);
            next = schedule->opponents[next][rounds[link % 2]];
        }
    }
    return chain;
}

void swap_rounds(Schedule *schedule, Players players, int round, int other_round) {
    while (players) {
        int *opponents = schedule->opponents[pop_player(&players)];
        int opponent = opponents[round];
        opponents[round] = opponents[other_round];
        opponents[other_round] = opponent;
    }
}

// A player has one game a round, and an odd group always leaves one out (the overfull bound). The
// groups tried are those that remain as the player with the fewest games is dropped, one by one.
static int fewest_rounds_possible(const Fixtures *fixtures) {
    int rounds = 0;
    for (Players group = first_players(fixtures->count); count_players(group) > 1;) {
        int seats = 0;
        int fewest_games = MAX_MEMBERS;
        Players idlest = 0;
        for (Players others = group; others;) {
            int player = pop_player(&others);
            int games = count_players(fixtures->opponents[player] & group);
            rounds = greatest(rounds, games);
            seats += games;
            if (games < fewest_games) {
                fewest_games = games;
                idlest = only(player);
            }
        }
        int seats_a_round = count_players(group) / 2 * 2;
        rounds = greatest(rounds, (seats + seats_a_round - 1) / seats_a_round);
        group &= ~idlest;
    }
    return rounds;
}

// The player must have one.
static int any_free_round(const Schedule *schedule, int player, Rng *rng) {
    int round = rng_draw(rng, schedule->rounds);
    while (schedule->opponents[player][round] != NO_PLAYER)
        round = round + 1 < schedule->rounds ? round + 1 : 0;
    return round;
}

// Moves one of a player's free rounds at random. Evictions alone can circle an odd cycle for ever.
static void stir(Schedule *schedule, int player, Rng *rng) {
    int round = any_free_round(schedule, player, rng);
    int other_round = rng_draw(rng, schedule->rounds);
    swap_rounds(schedule, kempe_chain(schedule, player, round, other_round), round, other_round);
}

// Puts a game in a round that its host has free. If no swap of a Kempe chain frees the guest too,
// the guest's game there is evicted, and must be placed in its turn.
static bool place_game(Schedule *schedule, int host, int guest, Rng *rng, int *evictions_left) {
    for (; *evictions_left > 0; --*evictions_left) {
        int round = any_free_round(schedule, host, rng);
        int guest_round = any_free_round(schedule, guest, rng);
        Players chain = kempe_chain(schedule, guest, round, guest_round);
        if (!has_player(chain, host))
            swap_rounds(schedule, chain, round, guest_round);
        int evicted = schedule->opponents[guest][round];
        schedule->opponents[host][round] = guest;
        schedule->opponents[guest][round] = host;
        if (evicted == NO_PLAYER)
            return true;
        schedule->opponents[evicted][round] = NO_PLAYER;
        bool evicted_hosts = rng_draw(rng, 2);
        host = evicted_hosts ? evicted : guest;
        guest = evicted_hosts ? guest : evicted;
        stir(schedule, host, rng);
    }
    return false;
}

bool random_schedule(const Fixtures *fixtures, int rounds, Rng *rng, Schedule *schedule) {
    schedule->rounds = rounds;
    for (int player = 0; player < MAX_MEMBERS; player++)
        for (int round = 0; round < MAX_ROUNDS; round++)
            schedule->opponents[player][round] = NO_PLAYER;
    int evictions_left = MAX_EVICTIONS;
    for (int host = 0; host < fixtures->count; host++)
        for (Players guests = fixtures->opponents[host] & first_players(host); guests;)
            if (!place_game(schedule, host, pop_player(&guests), rng, &evictions_left))
                return false;
    return true;
}

// By Vizing's theorem, the second length to be tried is always enough.
bool shortest_schedule(const Fixtures *fixtures, int most_rounds, Schedule *schedule) {
    for (int rounds = fewest_rounds_possible(fixtures); rounds <= most_rounds; rounds++)
        if (random_schedule(fixtures, rounds, &(Rng){0}, schedule))
            return true;
    return false;
}
