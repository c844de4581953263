// Plays from a proof's first position, with each side that has a strategy, against random turns,
// each level, and the master with ten times the time. It fails if the proof's side does worse than
// is proved, or plays a turn that is not proved.
#include "base/rng.h"
#include "endgame_files/tablebase.h"

#include "engine/levels.h"
#include "engine/score.h"
#include "notation/turn_text.h"
#include "rules/turn_number.h"
#include "strategist/strategist.h"
#include "system/system.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RANDOM_TURNS = 0, THE_MASTER = LEVELS + 1, OPPONENTS };
enum { MAX_GAMES = 1000000, HASH_BYTES = 4 << 20, LEVEL_HASH_BYTES = 1 << 18, TIME_ODDS = 10 };

// The levels up to this one vary by themselves. So that the games of the others differ, one turn in
// three is any of those that a search finds to be nearly as good as the best.
enum { LAST_VARIED_LEVEL = 4, VARIED_ONE_IN = 3, VARIED_LINES = 4, VARIED_MARGIN = STONE / 2 };
enum { VARYING_NODES = 3000 };

typedef enum { BY_TIME, BY_NODES, BARE } Pace;

typedef struct {
    Strategist *strategist;
    Tablebase *tablebase; // the opponents'
    Master *adviser;
    Master *opponent;
    Master *lesser; // for the levels that clear their table at every turn
    uint64_t games;
    Pace pace;
    uint64_t amount;        // of milliseconds or nodes
    uint64_t *fingerprints; // of the games against one opponent
} Trial;

typedef struct {
    int by_half_points[3];
    int distinct;
    int unproved;
    int broken; // games that ended worse than some turn had proved
    double slowest_ms;
} Results;

// Processor time, so that a busy machine changes neither side's strength.
static double thread_ms(void *context) {
    (void)context;
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static const Clock THREAD_CLOCK = {thread_ms, NULL};
static const MasterPlatform PLATFORM = {.clock = &THREAD_CLOCK};

static Limits limits_of(const Trial *trial, uint64_t times) {
    if (trial->pace == BY_NODES)
        return (Limits){.nodes = times * trial->amount, .hurry = true};
    return (Limits){.most_ms = (double)(times * trial->amount), .hurry = true};
}

static void count_turn(const Turn *turn, const Position *after, void *context) {
    (void)turn, (void)after;
    ++*(int *)context;
}

static Turn random_turn(const Game *game, Rng *rng) {
    int count = 0;
    turns_visit(game->rules, game_position(game), count_turn, &count);
    Turn turn;
    numbered_turn(game->rules, game_position(game), (uint32_t)rng_draw(rng, count), &turn,
                  &(Position){0});
    return turn;
}

static Turn opponents_turn(const Trial *trial, int opponent, const Game *game, Rng *rng) {
    if (opponent == RANDOM_TURNS)
        return random_turn(game, rng);
    const EndgameTables *tables = tablebase_tables(trial->tablebase, game->rules);
    bool varies = opponent > LAST_VARIED_LEVEL && rng_draw(rng, VARIED_ONE_IN) == 0;
    // Only the strongest have tables, and keep what their searches found.
    Master *master = opponent < LEVELS ? trial->lesser : trial->opponent;
    if (opponent < THE_MASTER && !varies)
        return rival_turn(&(Rival){master, tables, &PLATFORM, opponent}, game, &(Limits){0}, rng);
    Limits limits =
        opponent == THE_MASTER ? limits_of(trial, TIME_ODDS) : (Limits){.nodes = VARYING_NODES};
    limits.lines = varies ? VARIED_LINES : 1;
    Analysis analysis;
    master_use_tables(master, opponent < LEVELS ? NULL : tables);
    master_analyse(master, game, &limits, &PLATFORM, &analysis);
    while (analysis.lines[analysis.count - 1].score < analysis.lines[0].score - VARIED_MARGIN)
        analysis.count--;
    return analysis.lines[rng_draw(rng, analysis.count)].turns[0];
}

static Goal proved_turn(const Trial *trial, const Game *game, Turn *turn, Results *results) {
    static const atomic_bool STOPPED = true;
    Limits limits = trial->pace == BARE ? (Limits){.stop = &STOPPED} : limits_of(trial, 1);
    Decision decision;
    double started_ms = thread_ms(NULL);
    strategist_decide(trial->strategist, &(Adviser){trial->adviser, &PLATFORM}, game, &limits,
                      &decision);
    results->slowest_ms = fmax(results->slowest_ms, thread_ms(NULL) - started_ms);
    results->unproved += decision.proved == NO_GOAL;
    *turn = decision.analysis.lines[0].turns[0];
    return decision.proved;
}

// Gives the game's fingerprint.
static uint64_t play(const Trial *trial, Side side, int opponent, Rng rng, Results *results) {
    const Proof *proof = strategist_proof(trial->strategist);
    Game game = game_start(strategist_rules(trial->strategist), &proof->problem.root);
    Goal promised = proof->strategies[side].goal;
    bool kept = true;
    Rng fingerprint = {0};
    while (game.outcome.result == UNFINISHED) {
        Turn turn;
        if (game_position(&game)->side == side) {
            Goal proved = proved_turn(trial, &game, &turn, results);
            kept &= proved >= promised;
            promised = proved > promised ? proved : promised;
        } else {
            turn = opponents_turn(trial, opponent, &game, &rng);
        }
        if (!game_play(&game, &turn))
            abort();
        for (Side each = WHITE; each <= BLACK; each++)
            fingerprint.state = rng_next(&fingerprint) ^ game_position(&game)->stones[each];
    }
    int half_points = half_points_for(game.outcome.result, side);
    results->by_half_points[half_points]++;
    if (!kept || half_points < (promised == TO_WIN ? 2 : 1)) {
        results->broken++;
        fprintf(stderr, "%s did not keep to what was proved:", side_name(side));
        for (int i = 0; i < game.length; i++)
            fprintf(stderr, " %s", turn_text(&game.turns[i].turn).text);
        fputc('\n', stderr);
    }
    game_free(&game);
    return fingerprint.state;
}

static int compare_numbers(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

static bool play_opponent(const Trial *trial, Side side, int opponent) {
    Results results = {0};
    Rng seeds = {(uint64_t)(2 * opponent + (int)side)};
    for (uint64_t i = 0; i < trial->games; i++)
        trial->fingerprints[i] = play(trial, side, opponent, (Rng){rng_next(&seeds)}, &results);
    qsort(trial->fingerprints, trial->games, sizeof(uint64_t), compare_numbers);
    for (uint64_t i = 0; i < trial->games; i++)
        results.distinct += i == 0 || trial->fingerprints[i] != trial->fingerprints[i - 1];
    printf("%s\t", side_name(side));
    if (opponent == RANDOM_TURNS || opponent == THE_MASTER)
        fputs(opponent == THE_MASTER ? "master" : "random", stdout);
    else
        printf("level %d", opponent);
    printf("\t%d\t%d\t%d\t%d\t%d\t%d\t%.1f\n", (int)trial->games, results.distinct,
           results.by_half_points[2], results.by_half_points[1], results.by_half_points[0],
           results.unproved, results.slowest_ms);
    fflush(stdout);
    return results.broken == 0;
}

static bool play_all(const Trial *trial, const char *opponents) {
    bool kept = true;
    puts(
        "# side\topponent\tgames\tdistinct\twins\tdraws\tlosses\tunproved turns\tslowest turn, ms");
    for (Side side = WHITE; side <= BLACK; side++)
        for (const char *digit = opponents;
             *digit && strategist_proof(trial->strategist)->strategies[side].goal != NO_GOAL;
             digit++)
            kept &= play_opponent(trial, side, *digit - '0');
    return kept;
}

static bool read_pace(const char *text, Trial *trial) {
    size_t digits = strspn(text, "0123456789");
    const char *unit = text + digits;
    trial->pace = strcmp(unit, "nodes") == 0     ? BY_NODES
                  : strcmp(unit, "ms-bare") == 0 ? BARE
                                                 : BY_TIME;
    return (trial->pace != BY_TIME || strcmp(unit, "ms") == 0) &&
           number_read(text, digits, MAX_THINKING_MS, &trial->amount) && trial->amount > 0;
}

static void complain(const Error *error, void *context) {
    (void)context;
    fprintf(stderr, "proof-trial: %s\n", error->message);
}

int main(int argc, char **argv) {
    Trial trial = {0};
    const char *opponents = argc > 5 ? argv[5] : "0123456789";
    if (argc < 5 || argc > 6 || !number_read(argv[3], strlen(argv[3]), MAX_GAMES, &trial.games) ||
        trial.games == 0 || !read_pace(argv[4], &trial) ||
        opponents[strspn(opponents, "0123456789")]) {
        fputs("Usage: proof-trial PROOF FOLDER|none GAMES PACE [OPPONENTS]\n"
              "GAMES are played with each side against each opponent.\n"
              "PACE is such as 1ms or 500nodes. With 1ms-bare, it takes the first proved turn.\n"
              "OPPONENTS are digits: 0 for random turns, a level, or 9 for the master.\n",
              stderr);
        return 2;
    }
    const char *folder = strcmp(argv[2], "none") == 0 ? NULL : argv[2];
    Error error;
    trial.strategist = strategist_open(
        argv[1], folder, &(Workers){in_parallel, .threads = processor_count()}, NULL, &error);
    trial.tablebase = tablebase_open(folder, complain, NULL);
    trial.adviser = master_create(HASH_BYTES, 1);
    trial.opponent = master_create(HASH_BYTES, 1);
    trial.lesser = master_create(LEVEL_HASH_BYTES, 1);
    trial.fingerprints = calloc(trial.games, sizeof *trial.fingerprints);
    bool ready = trial.strategist && ((trial.tablebase && trial.adviser && trial.opponent &&
                                       trial.lesser && trial.fingerprints) ||
                                      FAIL(&error, OUT_OF_MEMORY));
    if (ready)
        master_prepare(trial.adviser);
    else
        complain(&error, NULL);
    bool kept = ready && play_all(&trial, opponents);
    free(trial.fingerprints);
    master_free(trial.lesser);
    master_free(trial.opponent);
    master_free(trial.adviser);
    tablebase_close(trial.tablebase);
    strategist_close(trial.strategist);
    return !kept;
}
