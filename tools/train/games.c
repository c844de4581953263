#include "train/games.h"

#include "base/text.h"
#include "engine/network.h"
#include "engine/score.h"
#include "train/starts.h"

enum { MAX_TURNS = 300, DECISIVE_SCORE = 600, SLIP_ONE_IN = 10 };

// A longer shuffle is taken for a draw. Otherwise a lead against a fortress would go on being
// labelled by the network's own good opinion of it.
enum { MAX_QUIET_TURNS = 30 };

enum { ENDING_TURNS = 20, ENDING_SLIP_ONE_IN = 6, SIBLINGS = 2 };

// A certain win is taught as a score that rises as it nears. With one score for all, the network
// would know that it had won, and have no way to make progress.
enum { WON_SCORE = 160, PER_STONE_AHEAD = 50, FEW_LEFT = 5, PER_STONE_GONE = 70 };
enum { FAR_OFF = 32, PER_HALVING = 40, SOON = 5 };

// What is left of a label a turn earlier, for the same reason.
static const float DISCOUNT = 0.99F;

// How much of a label comes from the rest of the game, and not from the position's own search.
static const float LAMBDA = 0.85F;

static Turn random_turn(const Game *game, Rng *rng) {
    Turn turn = {0};
    Moment moment = moment_at(game_position(game));
    do {
        StepList legal;
        steps_list(game->rules, &moment, &legal);
        turn.steps[turn.length] = legal.steps[rng_draw(rng, legal.count)];
        moment = step_play(game->rules, &moment, turn.steps[turn.length++]);
    } while (in_chain(&moment) && rng_draw(rng, 4) != 0);
    return turn;
}

// A slip that simply gave a stone away would end the game's interest.
static Turn plausible_slip(const Game *game, Rng *rng) {
    Turn turn = {0};
    for (int tries = 0; tries < 4; tries++) {
        turn = random_turn(game, rng);
        Position after = position_after(game->rules, game_position(game), &turn);
        View view = view_of(game->rules, &after);
        if (!must_capture(&view))
            break;
    }
    return turn;
}

static BestLine think(SelfPlay *play, const Game *game) {
    Analysis analysis;
    master_analyse(play->master, game, &(Limits){.nodes = play->nodes, .hurry = true},
                   &(MasterPlatform){0}, &analysis);
    return analysis.lines[0];
}

static float share_of_value(const Rules *rules, const Position *position, Value value) {
    View view = view_of(rules, position);
    int sign = value_wdl(value);
    int losers = count_points(sign > 0 ? view.enemies : view.own);
    int worth = WON_SCORE + PER_STONE_AHEAD * greatest(sign * lead_of(&view), 0) +
                PER_STONE_GONE * greatest(FEW_LEFT - losers, 0);
    float nearness = log2f((float)FAR_OFF / (float)least(value_distance(value) + 1, FAR_OFF));
    return expected_share(rules, (float)sign * ((float)worth + PER_HALVING * nearness));
}

static float share_of_score(const Rules *rules, const Position *position, int score) {
    return is_proven(score)
               ? share_of_value(rules, position, value_of(score > 0 ? WON : LOST, FAR_OFF))
               : expected_share(rules, (float)score);
}

static void add_sample(SelfPlay *play, const Position *position, float share) {
    View view = view_of(play->rules, position);
    if (!must_capture(&view) && beside(view.own, view.empty) && play->count < MAX_GAME_SAMPLES)
        play->samples[play->count++] = (Sample){view.own, view.enemies, position->clock, share};
}

static void add_from_tables(SelfPlay *play, const Position *position) {
    View view = view_of(play->rules, position);
    Value value = DRAW_VALUE;
    if (!must_capture(&view) && tables_full_value(play->tables, position, &value))
        add_sample(play, position, share_of_value(play->rules, position, value));
}

// Larger endings are the likelier, as they have more to teach.
static int ending_stones(SelfPlay *play) {
    static const int FEWER[] = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4};
    return greatest(play->tables->stones - FEWER[rng_draw(&play->rng, COUNT_OF(FEWER))], 3);
}

// The search must tell apart the turns of one position, so some that are not played are added too.
void sample_ending(SelfPlay *play) {
    Position start = scattered_ending(ending_stones(play), &play->rng);
    Game game = game_start(play->rules, &start);
    play->count = 0;
    master_use_tables(play->master, NULL);
    for (bool played = true;
         played && game.outcome.result == UNFINISHED && game.length < ENDING_TURNS;) {
        View view = view_of(play->rules, game_position(&game));
        add_from_tables(play, game_position(&game));
        if (!must_capture(&view) && stones_in(game_position(&game)) < stones_in(&start))
            break;
        for (int i = 0; i < SIBLINGS && !must_capture(&view); i++) {
            Turn turn = plausible_slip(&game, &play->rng);
            Position sibling = position_after(play->rules, game_position(&game), &turn);
            add_from_tables(play, &sibling);
        }
        Turn turn = !must_capture(&view) && rng_draw(&play->rng, ENDING_SLIP_ONE_IN) == 0
                        ? plausible_slip(&game, &play->rng)
                        : think(play, &game).turns[0];
        played = game_play(&game, &turn);
    }
    game_free(&game);
}

typedef struct {
    Position position;
    float share;  // by its search
    float lambda; // how much of its label comes from the rest of the game
} Visit;

static bool is_decided(const Game *game, int score) {
    View view = view_of(game->rules, game_position(game));
    bool counts_steps = game->rules->clock == COUNTS_STEPS;
    return !must_capture(&view) && (is_proven(score) ? counts_steps : abs(score) >= DECISIVE_SCORE);
}

static bool is_settled(const SelfPlay *play, const Game *game, float *share) {
    const Position *position = game_position(game);
    View view = view_of(play->rules, position);
    bool stalled = play->rules->clock == COUNTS_QUIET_TURNS && position->clock >= MAX_QUIET_TURNS;
    Result result = stalled ? DRAWN : game->outcome.result;
    *share = share_of_score(play->rules, position, result_score(result, position->side, 0));
    Value value = DRAW_VALUE;
    if (result != UNFINISHED || play->tables->house ||
        !tables_apply(play->tables, play->rules, position) ||
        !tables_full_value(play->tables, position, &value))
        return result != UNFINISHED;
    // While a capture is due, the distance is 1 however far off the win.
    *share = share_of_value(play->rules, position,
                            must_capture(&view) ? value_of(value_wdl(value), SOON) : value);
    return true;
}

// Gives how many positions it visited.
static int play_out(SelfPlay *play, Game *game, Visit visits[MAX_TURNS]) {
    for (int count = 0;;) {
        const Position *position = game_position(game);
        Visit *visit = &visits[count++];
        *visit = (Visit){.position = *position};
        if (is_settled(play, game, &visit->share))
            return count;
        View view = view_of(play->rules, position);
        BestLine line = think(play, game);
        bool proven = is_proven(line.score);
        bool slips = !must_capture(&view) && !proven && rng_draw(&play->rng, SLIP_ONE_IN) == 0;
        visit->share = share_of_score(play->rules, position, line.score);
        // What follows a slip says nothing, and only what follows a proof says how near the win is.
        visit->lambda = slips ? 0 : proven ? 1 : LAMBDA;
        Turn turn = slips ? plausible_slip(game, &play->rng) : line.turns[0];
        if (is_decided(game, line.score) || count == MAX_TURNS || !game_play(game, &turn))
            return count;
    }
}

void sample_game(SelfPlay *play) {
    Visit visits[MAX_TURNS];
    play->count = 0;
    master_use_tables(play->master, play->tables);
    Position start = any_opening(play->rules, &play->rng);
    Game game = game_start(play->rules, &start);
    int count = play_out(play, &game, visits);
    float discount = play->rules->clock == COUNTS_STEPS ? 1 : DISCOUNT;
    float later = 1 - visits[count - 1].share;
    for (int i = count - 1; i >= 0; i--) {
        float onward = 0.5F + discount * (0.5F - later);
        later = visits[i].share + visits[i].lambda * (onward - visits[i].share);
        add_sample(play, &visits[i].position, later);
    }
    game_free(&game);
}
