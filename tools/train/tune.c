// Tunes the search's numbers by SPSA. Each trial moves all of them a step one way or the other,
// plays that against the opposite, and drifts towards the winner.
#include "engine/master.h"
#include "system/progress.h"
#include "system/system.h"
#include "train/sample.h"
#include "train/starts.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char USAGE[] = "Usage: tune TRIALS NODES_A_TURN CHECKPOINT\n"
                            "It resumes from the checkpoint, and prints the table for tuning.h.\n";

enum { HASH_BYTES = 1 << 18, MAX_NUMBER = 1 << 30, TRIALS_BETWEEN_CHECKPOINTS = 100 };

// A game is scored by its last search, which is far less noisy than its result.
enum { GAME_TURNS = 40, DECISIVE_SCORE = 550, FEWEST_STONES = 6, FAIR_SCORE = 250 };

// The steps that a number moves when a trial is won outright. The rate falls to a quarter of this.
static const double FIRST_RATE = 0.07;

#define DESCRIBE(name, value, step) {#name, value, step},
static const struct {
    const char *name;
    int value;
    int step;
} NUMBERS[] = {TUNABLES(DESCRIBE)};

enum { COUNT = COUNT_OF(NUMBERS) };

typedef struct {
    uint64_t trials;
    double values[COUNT];
} Checkpoint;

typedef struct {
    uint64_t wanted;
    uint64_t nodes;
    const char *path;
    pthread_mutex_t lock; // over the rest
    Checkpoint state;
    Progress progress;
    bool failed;
    Error error;
} Tuner;

static Tuning tuning_of(const Checkpoint *state, uint64_t signs) {
    int values[COUNT];
    for (int i = 0; i < COUNT; i++)
        values[i] = (int)lrint(state->values[i] + (signs >> i & 1 ? 1 : -1) * NUMBERS[i].step);
    Tuning tuning;
    memcpy(&tuning, values, sizeof tuning);
    return tuning;
}

static BestLine think(Master *master, const Game *game, uint64_t nodes) {
    Analysis analysis;
    master_think(master, game, &(Limits){.nodes = nodes, .hurry = true}, &(MasterPlatform){0},
                 &analysis);
    return analysis.lines[0];
}

// White's share of the points.
static double play(Master *white, Master *black, const Position *start, uint64_t nodes) {
    Game game = game_start(&TRADITIONAL_RULES, start);
    master_forget(white);
    master_forget(black);
    double shares[2] = {0.5, 0.5};
    int decisive = 0;
    for (bool played = true; played && game.outcome.result == UNFINISHED && decisive < 2 &&
                             game.length < GAME_TURNS &&
                             stones_in(game_position(&game)) >= FEWEST_STONES;) {
        Side side = game_position(&game)->side;
        BestLine line = think(side == WHITE ? white : black, &game, nodes);
        shares[side] =
            expected_share(game.rules, (float)(side == WHITE ? line.score : -line.score));
        decisive = abs(line.score) >= DECISIVE_SCORE ? decisive + 1 : 0;
        played = game_play(&game, &line.turns[0]);
    }
    game_free(&game);
    return (shares[WHITE] + shares[BLACK]) / 2;
}

static Position fair_opening(Master *master, Rng *rng) {
    for (;;) {
        Position start = any_opening(&TRADITIONAL_RULES, rng);
        Game game = game_start(&TRADITIONAL_RULES, &start);
        if (stones_in(&start) > 2 * FEWEST_STONES &&
            abs(think(master, &game, 500).score) < FAIR_SCORE)
            return start;
    }
}

// Under the lock. `lead` is that of the side with these signs, from -1 to 1.
static void learn(Tuner *tuner, uint64_t signs, double lead) {
    Checkpoint *state = &tuner->state;
    double done = (double)++state->trials / (double)tuner->wanted;
    for (int i = 0; i < COUNT; i++)
        state->values[i] +=
            FIRST_RATE * (1 - 0.75 * done) * lead * (signs >> i & 1 ? 1 : -1) * NUMBERS[i].step;
    progress_show(&tuner->progress, done);
    if (state->trials % TRIALS_BETWEEN_CHECKPOINTS == 0 && !tuner->failed)
        tuner->failed = !file_replace(tuner->path, &(Text){(char *)state, .length = sizeof *state},
                                      &tuner->error);
}

static void run_trials(int thread, void *context) {
    Tuner *tuner = context;
    Master *masters[2] = {master_create(HASH_BYTES, 1), master_create(HASH_BYTES, 1)};
    pthread_mutex_lock(&tuner->lock);
    if (!masters[0] || !masters[1])
        tuner->failed = !FAIL(&tuner->error, OUT_OF_MEMORY);
    Rng rng = {tuner->state.trials * MAX_THREADS + (uint64_t)thread};
    while (!tuner->failed && tuner->state.trials < tuner->wanted) {
        uint64_t signs = rng_next(&rng);
        for (int i = 0; i < 2; i++) {
            Tuning tuning = tuning_of(&tuner->state, i == 0 ? signs : ~signs);
            master_use_tuning(masters[i], &tuning);
        }
        pthread_mutex_unlock(&tuner->lock);
        Position start = fair_opening(masters[0], &rng);
        double lead = play(masters[0], masters[1], &start, tuner->nodes) -
                      play(masters[1], masters[0], &start, tuner->nodes);
        pthread_mutex_lock(&tuner->lock);
        learn(tuner, signs, lead);
    }
    pthread_mutex_unlock(&tuner->lock);
    master_free(masters[0]);
    master_free(masters[1]);
}

static bool resume(Tuner *tuner) {
    for (int i = 0; i < COUNT; i++)
        tuner->state.values[i] = NUMBERS[i].value;
    if (access(tuner->path, F_OK) != 0)
        return true;
    Text bytes = {0};
    bool read = file_read(tuner->path, sizeof tuner->state, &bytes, &tuner->error) &&
                (bytes.length == sizeof tuner->state ||
                 FAIL(&tuner->error, "it is not a checkpoint of this table"));
    if (read)
        memcpy(&tuner->state, bytes.data, sizeof tuner->state);
    text_free(&bytes);
    return read || FAIL_AT(&tuner->error, "%s", tuner->path);
}

int main(int argc, char **argv) {
    _Static_assert(COUNT <= 64, "each number has a bit of a word for its sign");
    Tuner tuner = {.lock = PTHREAD_MUTEX_INITIALIZER};
    if (argc != 4 || !number_read(argv[1], strlen(argv[1]), MAX_NUMBER, &tuner.wanted) ||
        !number_read(argv[2], strlen(argv[2]), MAX_NUMBER, &tuner.nodes) || !tuner.nodes) {
        fputs(USAGE, stderr);
        return 2;
    }
    tuner.path = argv[3];
    tuner.failed = !resume(&tuner);
    if (!tuner.failed) {
        tuner.progress = progress_start("Tuning");
        in_parallel(processor_count(), run_trials, &tuner);
        progress_end(&tuner.progress);
    }
    if (tuner.failed)
        fprintf(stderr, "tune: %s\n", tuner.error.message);
    for (int i = 0; i < COUNT && !tuner.failed; i++)
        printf("    X(%s, %.0f, %d) \\\n", NUMBERS[i].name, tuner.state.values[i], NUMBERS[i].step);
    return tuner.failed;
}
