#include "engine/weak_play.h"

#include "engine/handwritten.h"
#include "engine/score.h"
#include "rules/game.h"

// Scores closer than this look alike.
enum { NOISE = 12 };

typedef struct {
    Weakness weakness;
    const Rules *rules;
    uint64_t blind_spots;
    Rng *rng;
    Turn turn; // the first, as far as it has been followed
    Turn best;
} WeakSearch;

// A step that is overlooked in one line is overlooked in all, as it would be by a person.
static bool is_overlooked(const WeakSearch *search, const Moment *moment, Step step, int ply) {
    int chance = in_chain(moment)             ? search->weakness.chains
                 : ply == 0                   ? 0
                 : step.capture == APPROACH   ? search->weakness.approaches
                 : step.capture == WITHDRAWAL ? search->weakness.withdrawals
                                              : 0;
    Rng spot = {search->blind_spots + (uint64_t)(step.from << 16 | step.to << 8 | step.capture)};
    return rng_draw(&spot, 100) < chance;
}

static int weak_steps(WeakSearch *search, const Moment *moment, int ply, int alpha, int beta);

static int weak_position(WeakSearch *search, const Position *position, int ply, int alpha,
                         int beta) {
    Result result = position_outcome(search->rules, position).result;
    if (result != UNFINISHED)
        return result_score(result, position->side, ply);
    Moment moment = moment_at(position);
    int best = ply < search->weakness.turns ? weak_steps(search, &moment, ply, alpha, beta)
                                            : -BEYOND_SCORES;
    View view = view_of(search->rules, position);
    return best > -BEYOND_SCORES ? best : handwritten_score(&view);
}

// -BEYOND_SCORES if it sees no step.
static int weak_steps(WeakSearch *search, const Moment *moment, int ply, int alpha, int beta) {
    StepList legal;
    steps_list(search->rules, moment, &legal);
    int best = -BEYOND_SCORES;
    for (int i = 0; i < legal.count && best < beta; i++) {
        if (is_overlooked(search, moment, legal.steps[i], ply))
            continue;
        Moment next = step_play(search->rules, moment, legal.steps[i]);
        Position after = chain_stop(&next);
        int noise = ply == 0 ? rng_draw(search->rng, NOISE) : 0;
        int floor = greatest(alpha, best);
        int score = noise - weak_position(search, &after, ply + 1, -beta, noise - floor);
        if (ply == 0) {
            search->turn.steps[search->turn.length++] = legal.steps[i];
            search->best = score > floor ? search->turn : search->best;
        }
        best = greatest(best, score);
        if (in_chain(&next) && best < beta)
            best = greatest(best, weak_steps(search, &next, ply, greatest(alpha, best), beta));
        search->turn.length -= ply == 0;
    }
    return best;
}

Turn weak_turn(Weakness weakness, const Rules *rules, const Position *position, Rng *rng) {
    WeakSearch search = {weakness, rules, rng_next(rng), .rng = rng};
    Moment moment = moment_at(position);
    weak_steps(&search, &moment, 0, -2 * BEYOND_SCORES, 2 * BEYOND_SCORES);
    return search.best;
}
