#include "engine/glance.h"

#include "engine/handwritten.h"
#include "engine/score.h"
#include "rules/game.h"

// Scores closer than this look alike.
enum { BLUR = 12 };

typedef struct {
    Sight sight;
    const Rules *rules;
    uint64_t blind_spots;
    Rng *rng;
    Turn turn; // the first, as far as it has been followed
    Turn best;
} Glance;

// A step that is overlooked in one line is overlooked in all, as it would be by a person.
static bool is_overlooked(const Glance *look, const Moment *moment, Step step, int ply) {
    int chance = in_chain(moment)             ? look->sight.chains
                 : ply == 0                   ? 0
                 : step.capture == APPROACH   ? look->sight.approaches
                 : step.capture == WITHDRAWAL ? look->sight.withdrawals
                                              : 0;
    Rng spot = {look->blind_spots + (uint64_t)(step.from << 16 | step.to << 8 | step.capture)};
    return rng_draw(&spot, 100) < chance;
}

static int look_at_steps(Glance *look, const Moment *moment, int ply, int alpha, int beta);

static int look_at_position(Glance *look, const Position *position, int ply, int alpha, int beta) {
    Result result = position_outcome(look->rules, position).result;
    if (result != UNFINISHED)
        return result_score(result, position->side, ply);
    Moment moment = moment_at(position);
    int best =
        ply < look->sight.turns ? look_at_steps(look, &moment, ply, alpha, beta) : -BEYOND_SCORES;
    View view = view_of(look->rules, position);
    return best > -BEYOND_SCORES ? best : handwritten_score(&view);
}

// -BEYOND_SCORES if it sees no step.
static int look_at_steps(Glance *look, const Moment *moment, int ply, int alpha, int beta) {
    StepList legal;
    steps_list(look->rules, moment, &legal);
    int best = -BEYOND_SCORES;
    for (int i = 0; i < legal.count && best < beta; i++) {
        if (is_overlooked(look, moment, legal.steps[i], ply))
            continue;
        Moment next = step_play(look->rules, moment, legal.steps[i]);
        Position after = chain_stop(&next);
        int blur = ply == 0 ? rng_draw(look->rng, BLUR) : 0;
        int floor = greatest(alpha, best);
        int score = blur - look_at_position(look, &after, ply + 1, -beta, blur - floor);
        if (ply == 0) {
            look->turn.steps[look->turn.length++] = legal.steps[i];
            look->best = score > floor ? look->turn : look->best;
        }
        best = greatest(best, score);
        if (in_chain(&next) && best < beta)
            best = greatest(best, look_at_steps(look, &next, ply, greatest(alpha, best), beta));
        look->turn.length -= ply == 0;
    }
    return best;
}

Turn glance(Sight sight, const Rules *rules, const Position *position, Rng *rng) {
    Glance look = {sight, rules, rng_next(rng), .rng = rng};
    Moment moment = moment_at(position);
    look_at_steps(&look, &moment, 0, -2 * BEYOND_SCORES, 2 * BEYOND_SCORES);
    return look.best;
}
