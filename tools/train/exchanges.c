#include "train/exchanges.h"

#include "train/starts.h"

enum { SIBLINGS = 3, SLIP_ONE_IN = 3, MOST_COMPARED = 6, MAX_QUIET_TURNS = 12, DECISIVE_LEAD = 7 };

// A larger swing decides the game, and its size does not matter.
enum { WIDEST_SWING = 10 * STONE };

typedef struct {
    Master *master;
    const Rules *rules;
    int depth;
    Rng *rng;
    ExchangeSample *next;
    const ExchangeSample *end;
} Sampler;

static bool is_open(const Rules *rules, const Position *position) {
    View view = view_of(rules, position);
    return stones_in(position) >= FEWEST_FOR_GUESS && abs(lead_of(&view)) <= DECISIVE_LEAD &&
           position_outcome(rules, position).result == UNFINISHED;
}

// Gives the position after its best turn.
static Position add_exchange(Sampler *sampler, const Position *position) {
    Game game = game_start(sampler->rules, position);
    View view = view_of(sampler->rules, position);
    Analysis analysis;
    master_think(sampler->master, &game, &(Limits){.depth = sampler->depth}, &(MasterPlatform){0},
                 &analysis);
    int gain = analysis.lines[0].score - STONE * lead_of(&view);
    if (must_capture(&view) && sampler->next < sampler->end)
        *sampler->next++ =
            (ExchangeSample){view.own, view.enemies,
                             (float)least(greatest(gain, -WIDEST_SWING), WIDEST_SWING) / STONE};
    return position_after(sampler->rules, position, &analysis.lines[0].turns[0]);
}

static Position slip(Sampler *sampler, const Position *position) {
    return careless_turn(sampler->rules, position, 1 + rng_draw(sampler->rng, MOST_COMPARED),
                         sampler->rng);
}

// Most of what a search meets follows a poor turn.
static void add_siblings(Sampler *sampler, const Position *position) {
    for (int i = 0; i < SIBLINGS; i++) {
        Position sibling = slip(sampler, position);
        View view = view_of(sampler->rules, &sibling);
        if (must_capture(&view) && is_open(sampler->rules, &sibling))
            add_exchange(sampler, &sibling);
    }
}

void sample_exchanges(Master *master, const Rules *rules, int depth, Rng *rng,
                      ExchangeSample *exchanges, size_t count) {
    Sampler sampler = {master, rules, depth, rng, exchanges, exchanges + count};
    while (sampler.next < sampler.end) {
        Position position = any_opening(rules, rng);
        for (int quiet = 0; quiet < MAX_QUIET_TURNS && is_open(rules, &position);) {
            add_siblings(&sampler, &position);
            Position best = add_exchange(&sampler, &position);
            quiet += stones_in(&best) == stones_in(&position);
            position = rng_draw(rng, SLIP_ONE_IN) == 0 ? slip(&sampler, &position) : best;
        }
    }
}
