#include "strategist/chances.h"

#include "endgame/lead.h"
#include "engine/score.h"

#include <math.h>

// Turns beyond this many go unconsidered. Only the longest chains of a full board come near it.
enum { MAX_CANDIDATES = 256 };

// Each round searches one turn deeper, and has three times the work for proving each other turn.
enum { FIRST_WORK = 150, WORK_GROWTH = 3 };

// A shallower search ends before another thread has started.
enum { DEPTH_FOR_THREADS = 6 };

// A draw that is over offers less than any that goes on. In the tables, more stones set more traps.
enum { FINISHED_DRAW = -3 * STONE, STONE_IN_A_DRAW = STONE / 10 };

// A reply that looks one stone better is so many times as likely.
static const double ODDS_PER_STONE = 3;

// The opponent has found its way from a position that has stood before.
static const double SHARE_WHEN_REPEATED = 0.5;

typedef struct {
    Turn turn;
    Position after;
    Finding finding;
    int work_given;
    bool is_rated;
    double chances;
    int score;  // after the best reply
    Turn reply; // that one; of length 0 if the game is over
} Candidate;

typedef struct {
    const Standing *standing;
    const Adviser *adviser;
    const Limits *limits;
    Side side;
    int depth;
    uint64_t nodes;
    bool stopped;
    bool estimated; // a deeper round may rate the turns otherwise
    int count;
    Candidate candidates[MAX_CANDIDATES]; // the rated come first, and of them the best
} Chooser;

static double spent_ms(const Chooser *chooser) {
    const Clock *clock = chooser->adviser->platform->clock;
    return clock ? clock->now_ms(clock->context) - chooser->standing->started_ms : 0;
}

static bool must_stop(void *context) {
    Chooser *chooser = context;
    const Limits *limits = chooser->limits;
    chooser->stopped = chooser->stopped || (limits->stop && atomic_load(limits->stop)) ||
                       (limits->nodes > 0 && chooser->nodes >= limits->nodes) ||
                       (limits->most_ms > 0 && spent_ms(chooser) >= limits->most_ms);
    return chooser->stopped;
}

// To begin another round.
static bool has_done_enough(Chooser *chooser) {
    double enough_ms = chooser->limits->enough_ms;
    return must_stop(chooser) || (enough_ms > 0 && spent_ms(chooser) >= enough_ms);
}

static void add_candidate(const Turn *turn, const Position *after, void *context) {
    Chooser *chooser = context;
    for (int i = 0; i < chooser->count; i++)
        if (same_position(after, &chooser->candidates[i].after))
            return;
    if (chooser->count < MAX_CANDIDATES)
        chooser->candidates[chooser->count++] = (Candidate){*turn, *after, .finding = UNDECIDED};
}

// Whether any turn is left that more work might prove.
static bool prove_others(Chooser *chooser, int work) {
    const Standing *standing = chooser->standing;
    int most = guarantee_work(standing->evidence, game_position(standing->game), standing->goal);
    work = least(work, most);
    bool any_open = false;
    for (int i = 0; i < chooser->count; i++) {
        Candidate *candidate = &chooser->candidates[i];
        if (candidate->finding == UNDECIDED && candidate->work_given < work &&
            !must_stop(chooser)) {
            Allowance allowance = {work, must_stop, chooser};
            candidate->finding = guarantee_other_turn(
                standing->evidence, standing->game, standing->goal, &candidate->after, &allowance);
            candidate->work_given = work;
            chooser->nodes += (uint64_t)(work - greatest(allowance.work, 0));
        }
        any_open |= candidate->finding == UNDECIDED && candidate->work_given < most;
    }
    return any_open;
}

static bool table_score(const Chooser *chooser, int *score) {
    const EndgameTables *tables = chooser->standing->tables;
    const Game *game = chooser->standing->game;
    const Position *position = game_position(game);
    Value value = DRAW_VALUE;
    if (!tables_apply(tables, game->rules, position) || tables->house ||
        !tables_full_value(tables, position, &value))
        return false;
    bool decided = value_at_clock(game->rules, value, position->clock) != DRAW_VALUE;
    *score = decided ? value_wdl(value) * (TABLE_WIN - value_distance(value) - 2)
                     : STONE_IN_A_DRAW * stone_lead(position, chooser->side);
    return true;
}

static int searched_score(Chooser *chooser) {
    const Limits *whole = chooser->limits;
    const MasterPlatform *platform = chooser->adviser->platform;
    Limits limits = {.depth = chooser->depth,
                     .nodes = whole->nodes > 0 ? whole->nodes - chooser->nodes + 1 : 0,
                     .most_ms =
                         whole->most_ms > 0 ? fmax(whole->most_ms - spent_ms(chooser), 0.001) : 0,
                     .stop = whole->stop};
    Parallel *threads = chooser->depth >= DEPTH_FOR_THREADS ? platform->in_parallel : NULL;
    Analysis analysis;
    master_think(chooser->adviser->master, chooser->standing->game, &limits,
                 &(MasterPlatform){.clock = platform->clock, .in_parallel = threads}, &analysis);
    chooser->nodes += analysis.nodes;
    chooser->stopped |= !analysis.exact && analysis.depth < chooser->depth;
    int score = analysis.lines[0].score;
    chooser->estimated |= !analysis.exact && !is_proven(score);
    return ends_in_sight(score) && score > 0 ? score - 2 : score;
}

// Of the game as it stands, `turns` after the present, for the side that chooses.
static int true_score(Chooser *chooser, int turns) {
    Result result = chooser->standing->game->outcome.result;
    int score = 0;
    chooser->nodes++;
    if (result != UNFINISHED)
        return result == DRAWN ? FINISHED_DRAW : result_score(result, chooser->side, turns);
    return table_score(chooser, &score) ? score : searched_score(chooser);
}

// Even at a lead of one stone. Among certain wins, the nearer counts for a little more.
static double winning_chance(int score) {
    return 1 / (1 + exp((double)(STONE - score) / STONE)) + fmax(score, 0) / (10.0 * WIN);
}

static void note_fewest(const Turn *turn, const Position *after, void *context) {
    (void)turn;
    int *fewest = context;
    *fewest = least(*fewest, stones_in(after));
}

// The stones that a reply takes, less the most that can be taken straight back.
static int apparent_gain(const Rules *rules, const Position *before, const Position *after) {
    int fewest = stones_in(after);
    turns_visit(rules, after, note_fewest, &fewest);
    return stones_taken(before, after) - (stones_in(after) - fewest);
}

typedef struct {
    Chooser *chooser;
    Candidate *candidate;
    double all_odds;
} Rating;

static void rate_reply(const Turn *reply, const Position *after, void *context) {
    Rating *rating = context;
    Candidate *candidate = rating->candidate;
    Game *game = rating->chooser->standing->game;
    if (must_stop(rating->chooser))
        return;
    double odds = pow(ODDS_PER_STONE, apparent_gain(game->rules, &candidate->after, after));
    game_play(game, reply);
    int score = true_score(rating->chooser, 2);
    game_take_back(game);
    rating->all_odds += odds;
    candidate->chances += odds * winning_chance(score);
    if (score < candidate->score) {
        candidate->score = score;
        candidate->reply = *reply;
    }
}

// It is left as it was if a limit is reached first.
static void rate(Chooser *chooser, Candidate *candidate) {
    Game *game = chooser->standing->game;
    Candidate rated = {candidate->turn, candidate->after, PROVED, .is_rated = true,
                       .score = BEYOND_SCORES};
    game_play(game, &rated.turn);
    if (game->outcome.result != UNFINISHED) {
        rated.score = true_score(chooser, 1);
        rated.chances = winning_chance(rated.score);
    } else {
        Rating rating = {chooser, &rated, 0};
        turns_visit(game->rules, &rated.after, rate_reply, &rating);
        rated.chances = chooser->stopped ? 0 : rated.chances / rating.all_odds;
        if (!plays_for_lead(game->rules) && game_times_stood(game, game->length) > 1)
            rated.chances *= SHARE_WHEN_REPEATED;
    }
    game_take_back(game);
    if (!chooser->stopped)
        *candidate = rated;
}

// The last round's best is rated first, so a round that is cut short still compares like with like.
static void rate_proved(Chooser *chooser) {
    Candidate *candidates = chooser->candidates;
    int count = 0;
    chooser->estimated = false;
    for (int i = 0; i < chooser->count; i++) {
        if (candidates[i].finding != PROVED)
            continue;
        rate(chooser, &candidates[i]);
        if (chooser->stopped)
            break;
        Candidate rated = candidates[i];
        int place = i;
        for (; place > count || (place > 0 && candidates[place - 1].chances < rated.chances);
             place--)
            candidates[place] = candidates[place - 1];
        candidates[place] = rated;
        count++;
    }
}

// An estimate may not say less than is proved.
static int shown_score(Goal goal, int score) {
    if (goal == TO_WIN)
        return greatest(score, PROOF_WIN);
    return greatest(score, 0);
}

static void describe(const Chooser *chooser, int depth, Analysis *analysis) {
    *analysis = (Analysis){.depth = depth, .nodes = chooser->nodes, .spent_ms = spent_ms(chooser)};
    int wanted = least(least(greatest(chooser->limits->lines, 1), MAX_BEST_LINES), chooser->count);
    for (int i = 0; i < wanted && (i == 0 || chooser->candidates[i].is_rated); i++) {
        const Candidate *candidate = &chooser->candidates[i];
        analysis->lines[analysis->count++] =
            (BestLine){shown_score(chooser->standing->goal, candidate->score),
                       candidate->reply.length > 0 ? 2 : 1,
                       {candidate->turn, candidate->reply}};
    }
}

static int count_proved(const Chooser *chooser) {
    int count = 0;
    for (int i = 0; i < chooser->count; i++)
        count += chooser->candidates[i].finding == PROVED;
    return count;
}

void chances_choose(const Standing *standing, const Adviser *adviser, const Limits *limits,
                    Analysis *analysis) {
    const Rules *rules = standing->game->rules;
    Position position = *game_position(standing->game);
    Chooser chooser = {
        standing,   adviser,
        limits,     position.side,
        .count = 1, .candidates = {{.after = standing->guaranteed, .finding = PROVED}}};
    turn_between(rules, &position, &standing->guaranteed, &chooser.candidates[0].turn);
    // Another winning turn might go round in a circle. A house game ends by itself.
    if (standing->goal == TO_HOLD || plays_for_lead(rules))
        turns_visit(rules, &position, add_candidate, &chooser);
    int finished = 0;
    for (int work = FIRST_WORK; finished < MAX_SEARCH_DEPTH;
         work = least(WORK_GROWTH * work, MAX_WORK)) {
        chooser.depth++;
        bool any_open = prove_others(&chooser, work);
        if (limits->hurry && count_proved(&chooser) == 1 && chooser.depth != limits->depth) {
            if (any_open && !has_done_enough(&chooser))
                continue;
            break;
        }
        rate_proved(&chooser);
        if (chooser.stopped)
            break;
        finished = chooser.depth;
        if (adviser->platform->report) {
            describe(&chooser, finished, analysis);
            adviser->platform->report(analysis, adviser->platform->context);
        }
        if (finished == limits->depth || (!any_open && !chooser.estimated) ||
            has_done_enough(&chooser))
            break;
    }
    describe(&chooser, finished, analysis);
}
