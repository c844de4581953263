#include "engine/telo_search.h"

#include "base/text.h"

enum { MOST_STEPS = 9, MOST_REMEMBERED = 100 };

// The game since its last placing, with room for the search's own turns. It must not be copied.
typedef struct {
    Game game;
    PlayedTurn turns[MOST_REMEMBERED + 2 * TELO_HORIZON];
    int horizon;
    uint64_t nodes;
} Trail;

static void trail_open(Trail *trail, const Game *game) {
    int kept = least(game->length, game_position(game)->clock);
    trail->game = game_start(game->rules, game_position_at(game, game->length - kept));
    trail->game.turns = trail->turns;
    trail->game.capacity = COUNT_OF(trail->turns);
    trail->nodes = 0;
    trail->horizon = TELO_LONGEST;
    for (int i = game->length - kept; i < game->length; i++) {
        game_play(&trail->game, &game->turns[i].turn);
        if (game_times_stood(game, i + 1) > 1)
            trail->horizon = TELO_HORIZON;
    }
}

static void list_steps(const Game *game, StepList *legal) {
    Moment moment = moment_at(game_position(game));
    steps_list(game->rules, &moment, legal);
}

// Negamax with alpha-beta, for the side that plays the step. What is open at the horizon is a draw.
static int score_step(Trail *trail, Step step, int ply, int horizon, int alpha, int beta) {
    Game *game = &trail->game;
    Side mover = game_position(game)->side;
    trail->nodes++;
    game_play(game, &(Turn){1, {step}});
    int score = 0;
    if (game->outcome.result != UNFINISHED) {
        score = result_score(game->outcome.result, mover, ply);
    } else if (ply < horizon) {
        StepList replies;
        list_steps(game, &replies);
        score = BEYOND_SCORES;
        for (int i = 0; i < replies.count && score > alpha; i++)
            score = least(score, -score_step(trail, replies.steps[i], ply + 1, horizon,
                                             -least(beta, score), -alpha));
    }
    game_take_back(game);
    return score;
}

// The first depth at which a result shows is its distance, so a narrow window is enough.
static int exact_score(Trail *trail, Step step, int horizon) {
    int score = 0;
    for (int depth = 1; depth <= least(horizon, trail->horizon) && score == 0; depth++)
        score = score_step(trail, step, 1, depth, -1, 1);
    return score;
}

typedef struct {
    Step step;
    int score;
} Scored;

// Best first. Gives how many there are.
static int score_steps(Trail *trail, int horizon, Scored scored[MOST_STEPS]) {
    StepList legal;
    list_steps(&trail->game, &legal);
    steps_sort(&legal);
    for (int i = 0; i < legal.count; i++) {
        Scored next = {legal.steps[i], exact_score(trail, legal.steps[i], horizon)};
        int slot = i;
        for (; slot > 0 && scored[slot - 1].score < next.score; slot--)
            scored[slot] = scored[slot - 1];
        scored[slot] = next;
    }
    return legal.count;
}

// A win or a loss is followed as both sides would play it. A draw leads nowhere.
static BestLine follow(Trail *trail, Scored first) {
    BestLine line = {first.score, 1, {{1, {first.step}}}};
    int length = trail->game.length;
    for (; first.score != 0 && line.length < turns_to_end(first.score); line.length++) {
        Scored scored[MOST_STEPS];
        game_play(&trail->game, &line.turns[line.length - 1]);
        score_steps(trail, turns_to_end(first.score) - line.length, scored);
        line.turns[line.length] = (Turn){1, {scored[0].step}};
    }
    while (trail->game.length > length)
        game_take_back(&trail->game);
    return line;
}

void telo_analyse(const Game *game, int lines, Analysis *analysis) {
    Trail trail;
    Scored scored[MOST_STEPS];
    trail_open(&trail, game);
    int count = score_steps(&trail, TELO_HORIZON, scored);
    analysis->count = least(greatest(lines, 1), count);
    for (int i = 0; i < analysis->count; i++)
        analysis->lines[i] = follow(&trail, scored[i]);
    analysis->exact = true;
    analysis->depth = 1;
    analysis->nodes = trail.nodes;
}

Turn telo_turn(const Game *game, int horizon, Rng *rng) {
    Trail trail;
    Scored scored[MOST_STEPS] = {0};
    trail_open(&trail, game);
    int count = score_steps(&trail, horizon, scored);
    while (count > 1 && scored[count - 1].score < scored[0].score)
        count--;
    return (Turn){1, {scored[rng_draw(rng, count)].step}};
}
