// Simulates players of known strength, with the server's own pairing and Glicko-2. It measures how
// well ratings rank them after 30 games each, and how long they wait with few or many present.
#include "base/rng.h"
#include "base/text.h"
#include "matchmaking/pairing.h"
#include "ratings/glicko.h"
#include "store/live_clock.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PLAYERS = 500,
    GAMES_EACH = 30,
    USUAL_SPREAD = 300, // the standard deviation of true strength
    MAX_SPREAD = 1000,
    SHORTEST_GAME_MS = 180000,
    LONGEST_GAME_MS = 600000,
    SHORTEST_BREAK_MS = 5000, // between a game's end and the next seek
    LONGEST_BREAK_MS = 60000,
    GAMES_A_VISIT = 4, // on average. Whoever leaves is replaced by someone who was away
    TIMED_WAITS = 10000,
};

static const double DRAWS_BETWEEN_EQUALS = 0.2;

typedef struct {
    double strength;
    Rating rating;
    double early_rating; // after GAMES_EACH games
    Seeker seeker;
    int64_t seeks_at_ms; // NEVER while away
} Player;

typedef struct {
    Rng rng;
    Player players[PLAYERS];
    int experienced; // how many have played GAMES_EACH games
    int64_t now_ms;
    // Of the games since these were last cleared.
    double waits_s[TIMED_WAITS];
    int waits;
    double gaps;
    int repeats;
} World;

static double uniform(Rng *rng) {
    return ((double)(rng_next(rng) >> 11) + 0.5) / 0x1p53;
}

// Box and Muller's.
static double normal(Rng *rng) {
    double radius = sqrt(-2 * log(uniform(rng)));
    return radius * cos(2 * M_PI * uniform(rng));
}

static int draw_between(Rng *rng, int least, int most) {
    return least + rng_draw(rng, most - least + 1);
}

// Its mean is Elo's expected score.
static double draw_score(Rng *rng, double advantage) {
    double expected = 1 / (1 + pow(10, -advantage / 400));
    double half_draws = DRAWS_BETWEEN_EQUALS * fmin(expected, 1 - expected);
    double roll = uniform(rng);
    return roll < expected - half_draws ? 1 : roll < expected + half_draws ? 0.5 : 0;
}

static Player *someone_away(World *world) {
    for (;;) {
        Player *player = &world->players[rng_draw(&world->rng, PLAYERS)];
        if (player->seeks_at_ms == NEVER)
            return player;
    }
}

static void finish_game(World *world, Player *player, Rating rating, int64_t end_ms) {
    if (world->waits < TIMED_WAITS)
        world->waits_s[world->waits++] = (double)(world->now_ms - player->seeks_at_ms) / 1000;
    player->rating = rating;
    player->seeker.rating = (int)lround(rating.rating);
    if (rating.games == GAMES_EACH) {
        player->early_rating = rating.rating;
        world->experienced++;
    }
    player->seeks_at_ms = NEVER;
    Player *next = rng_draw(&world->rng, GAMES_A_VISIT) == 0 ? someone_away(world) : player;
    next->seeks_at_ms = end_ms + draw_between(&world->rng, SHORTEST_BREAK_MS, LONGEST_BREAK_MS);
}

static void play(World *world, Player *a, Player *b, Side side) {
    world->gaps += abs(a->seeker.rating - b->seeker.rating);
    world->repeats += a->seeker.last_opponent == b->seeker.player;
    a->seeker.last_opponent = b->seeker.player;
    b->seeker.last_opponent = a->seeker.player;
    a->seeker.colours = colours_after(a->seeker.colours, side);
    b->seeker.colours = colours_after(b->seeker.colours, other_side(side));
    double score = draw_score(&world->rng, a->strength - b->strength);
    int64_t end_ms = world->now_ms + draw_between(&world->rng, SHORTEST_GAME_MS, LONGEST_GAME_MS);
    Rating before = a->rating;
    finish_game(world, a, rating_after_game(before, b->rating, score), end_ms);
    finish_game(world, b, rating_after_game(b->rating, before, 1 - score), end_ms);
}

// Starts one game if it can, or else moves on to the next pulse at which something may happen.
static void step(World *world) {
    Seeker seekers[PLAYERS];
    Pool pool = {.seekers = seekers};
    int64_t next_arrival_ms = NEVER;
    for (Player *player = world->players; player < world->players + PLAYERS; player++) {
        if (player->seeks_at_ms <= world->now_ms) {
            player->seeker.waited_ms = world->now_ms - player->seeks_at_ms;
            seekers[pool.count++] = player->seeker;
        } else if (player->seeks_at_ms < next_arrival_ms) {
            next_arrival_ms = player->seeks_at_ms;
        }
    }
    for (int i = 0; i < pool.count; i++) {
        Proposal proposal = pair_seeker(&seekers[i], &pool, (Side)rng_draw(&world->rng, 2));
        if (proposal.opponent) {
            play(world, &world->players[seekers[i].player - 1],
                 &world->players[proposal.opponent->player - 1], proposal.side);
            return;
        }
    }
    bool pulse_is_next = pool.count >= 2 && world->now_ms + PULSE_MS < next_arrival_ms;
    world->now_ms = pulse_is_next ? world->now_ms + PULSE_MS : next_arrival_ms;
}

static void open_doors(World *world, int present) {
    for (int i = 0; i < PLAYERS; i++)
        world->players[i].seeks_at_ms = NEVER;
    for (int i = 0; i < present; i++)
        someone_away(world)->seeks_at_ms = world->now_ms + rng_draw(&world->rng, LONGEST_GAME_MS);
    // The first wait of each is for the others to arrive.
    for (world->waits = 0; world->waits < present;)
        step(world);
    world->gaps = 0;
    world->waits = world->repeats = 0;
}

// Spearman's. No two strengths or ratings are equal.
static double rank_correlation(const Player *players) {
    double squares = 0;
    for (const Player *a = players; a < players + PLAYERS; a++) {
        int difference = 0;
        for (const Player *b = players; b < players + PLAYERS; b++)
            difference += (b->strength < a->strength) - (b->early_rating < a->early_rating);
        squares += difference * difference;
    }
    return 1 - 6 * squares / (PLAYERS * (PLAYERS * PLAYERS - 1.0));
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report_waits(World *world, int present) {
    open_doors(world, present);
    while (world->waits < TIMED_WAITS)
        step(world);
    double *waits = world->waits_s;
    qsort(waits, TIMED_WAITS, sizeof *waits, compare_doubles);
    double games = TIMED_WAITS / 2.0;
    printf("%7d %9.1f %9.1f %9.1f %9.0f %8.1f%%\n", present, waits[TIMED_WAITS / 2],
           waits[TIMED_WAITS - TIMED_WAITS / 20], waits[TIMED_WAITS - 1], world->gaps / games,
           100 * world->repeats / games);
}

int main(int argc, char **argv) {
    static World world;
    uint64_t spread = USUAL_SPREAD;
    if (argc < 2 || argc > 3 ||
        !number_read(argv[1], strlen(argv[1]), UINT32_MAX, &world.rng.state) ||
        (argc == 3 && !number_read(argv[2], strlen(argv[2]), MAX_SPREAD, &spread))) {
        fputs("Usage: pairing-trial SEED [DEVIATION_OF_STRENGTH]\n", stderr);
        return 2;
    }
    for (int i = 0; i < PLAYERS; i++)
        world.players[i] = (Player){(double)spread * normal(&world.rng), NEW_RATING,
                                    .seeker = {i + 1, .rating = FIRST_RATING}};
    open_doors(&world, PLAYERS);
    while (world.experienced < PLAYERS)
        step(&world);
    printf("Rank correlation of %d players after %d games each: %.3f\n", PLAYERS, GAMES_EACH,
           rank_correlation(world.players));
    puts("present  median s  95th % s longest s  mean gap   repeats");
    report_waits(&world, 2);
    report_waits(&world, 20);
    report_waits(&world, PLAYERS);
    return 0;
}
