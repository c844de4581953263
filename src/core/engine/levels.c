#include "engine/levels.h"

#include "engine/book.h"
#include "engine/evaluation.h"
#include "engine/telo_search.h"
#include "rules/telo.h"

enum { ADVICE_NODES = 400000, TURNS_BEFORE_A_DRAW = 20, SLIGHT_LEAD = 30 };

// Weak play, for the lowest levels: a shallow search in which captures go unseen, as they do for
// a beginner. They play the best turn that they see, and never a worse one on purpose.
typedef struct {
    int turns; // looked ahead, its own included
    // The chances in 100 of overlooking a capture that starts a reply, by its kind, and of
    // overlooking any further step of a chain.
    int approaches;
    int withdrawals;
    int chains;
} Weakness;

// Matches set these, so that each level scores about four points in five against the one below.
static const struct {
    Weakness weakness; // if it does not search
    uint64_t nodes;
    bool uses_book;
    bool uses_tables;
} STRENGTHS[LEVELS] = {
    {.weakness = {2, 25, 50, 40}},
    {.weakness = {2, 10, 30, 25}},
    {.weakness = {2, 3, 14, 12}},
    {.weakness = {3, 0, 9, 9}},
    {.nodes = 50},
    {.nodes = 170, .uses_book = true},
    {.nodes = 2200, .uses_book = true},
    {.nodes = 200000, .uses_book = true, .uses_tables = true},
};

// Scores closer than this look alike.
enum { NOISE = 12 };

typedef struct {
    Weakness weakness;
    const Rules *rules;
    uint64_t blind_spots;
    Rng *rng;
    const Clock *clock; // NULL if there is no limit of time
    double deadline_ms;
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

static bool is_out_of_time(const WeakSearch *search) {
    return search->clock && search->best.length > 0 &&
           search->clock->now_ms(search->clock->context) >= search->deadline_ms;
}

// -BEYOND_SCORES if it sees no step.
static int weak_steps(WeakSearch *search, const Moment *moment, int ply, int alpha, int beta) {
    StepList legal;
    steps_list(search->rules, moment, &legal);
    int best = -BEYOND_SCORES;
    for (int i = 0; i < legal.count && best < beta; i++) {
        if (ply == 0 && is_out_of_time(search))
            break;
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

// The position must have a legal turn.
static Turn weak_turn(const Rival *rival, const Game *game, double most_ms, Rng *rng) {
    const Clock *clock = most_ms > 0 ? rival->platform->clock : NULL;
    WeakSearch search = {STRENGTHS[rival->level - 1].weakness,
                         game->rules,
                         rng_next(rng),
                         rng,
                         clock,
                         .deadline_ms = clock ? clock->now_ms(clock->context) + most_ms : 0};
    Moment moment = moment_at(game_position(game));
    weak_steps(&search, &moment, 0, -2 * BEYOND_SCORES, 2 * BEYOND_SCORES);
    return search.best;
}

static BestLine think(const Rival *rival, const Game *game, Limits limits, bool uses_tables) {
    Analysis analysis;
    master_use_tables(rival->master, uses_tables ? rival->tables : NULL);
    master_think(rival->master, game, &limits, rival->platform, &analysis);
    return analysis.lines[0];
}

Turn rival_turn(const Rival *rival, const Game *game, const Limits *hurry, Rng *rng) {
    if (is_telo(game->rules))
        return telo_turn(game, rival->level < LEVELS ? rival->level : TELO_HORIZON, rng);
    int place = rival->level - 1;
    if (STRENGTHS[place].nodes == 0)
        return weak_turn(rival, game, hurry->most_ms, rng);
    Turn turn;
    if (STRENGTHS[place].uses_book && book_turn(game->rules, game_position(game), rng, &turn))
        return turn;
    // A weaker level must not profit by what a hint or its last search left behind.
    if (!STRENGTHS[place].uses_tables)
        master_forget(rival->master);
    Limits limits = {.nodes = STRENGTHS[place].nodes,
                     .most_ms = hurry->most_ms,
                     .hurry = true,
                     .stop = hurry->stop};
    return think(rival, game, limits, STRENGTHS[place].uses_tables).turns[0];
}

bool rival_accepts_draw(const Rival *rival, const Game *game, Side side) {
    int score = think(rival, game, (Limits){.nodes = ADVICE_NODES}, true).score;
    score = game_position(game)->side == side ? score : -score;
    return score < (game->length >= TURNS_BEFORE_A_DRAW ? SLIGHT_LEAD : -2 * STONE);
}

Turn rival_hint(const Rival *rival, const Game *game) {
    return think(rival, game, (Limits){.nodes = ADVICE_NODES, .hurry = true}, true).turns[0];
}
