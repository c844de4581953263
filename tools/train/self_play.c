// Plays the master against itself, and writes samples for the trainer.
#include "base/rng.h"
#include "engine/master.h"
#include "system/progress.h"
#include "system/system.h"
#include "train/sample.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HASH_BYTES = 1 << 18, MAX_LOOSE_TURNS = 14, MAX_GAME_SAMPLES = 512, MAX_NUMBER = 1 << 30 };

// Longer shuffles teach little, so they are scored as draws.
enum { QUIET_TURNS_TO_DRAW = 36 };

typedef struct {
    const Rules *rules;
    const Network *network;
    uint64_t seed;
    uint64_t nodes;
    uint64_t wanted;
    pthread_mutex_t lock; // over the rest
    uint64_t games;
    Text samples;
    Progress progress;
} Session;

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

static bool is_over(const Game *game) {
    return game->outcome.result != UNFINISHED ||
           (game->rules->clock == COUNTS_QUIET_TURNS &&
            game_position(game)->clock >= QUIET_TURNS_TO_DRAW);
}

static int play_game(const Session *session, Master *master, Rng rng, Sample *samples) {
    const Rules *rules = session->rules;
    Position start = rules->start;
    // Most games start late, so that they are short and every stage of the clock is seen.
    if (rules->clock == COUNTS_STEPS && rng_draw(&rng, 4) != 0)
        start.clock = rules->clock_limit - 30 - rng_draw(&rng, 100);
    Game game = game_start(rules, &start);
    master_forget(master);
    int loose_turns = 2 + rng_draw(&rng, MAX_LOOSE_TURNS);
    Side sides[MAX_GAME_SAMPLES];
    int count = 0;
    for (bool played = true; played && !is_over(&game);) {
        Turn turn = random_turn(&game, &rng);
        if (game.length >= loose_turns || (game.length >= 2 && rng_draw(&rng, 3) != 0)) {
            Analysis analysis;
            View view = view_of(rules, game_position(&game));
            Limits limits = {.nodes = session->nodes, .hurry = must_capture(&view)};
            master_think(master, &game, &limits, &(MasterHost){0}, &analysis);
            turn = analysis.lines[0].turns[0];
            if (game.length >= loose_turns && !must_capture(&view) && analysis.depth > 0 &&
                count < MAX_GAME_SAMPLES) {
                sides[count] = game_position(&game)->side;
                samples[count++] =
                    (Sample){view.own, view.enemies, (int16_t)game_position(&game)->clock,
                             (int16_t)analysis.lines[0].score, 1};
            }
            if (is_proven(analysis.lines[0].score) && count > 0 && !must_capture(&view)) {
                Side side = game_position(&game)->side;
                game.outcome.result =
                    win_for(analysis.lines[0].score > 0 ? side : other_side(side));
                break;
            }
        }
        played = game_play(&game, &turn);
    }
    Result result = game.outcome.result;
    for (int i = 0; i < count && (result == WHITE_WINS || result == BLACK_WINS); i++)
        samples[i].half_points = result == win_for(sides[i]) ? 2 : 0;
    game_free(&game);
    return count;
}

static void play_games(int thread, void *context) {
    (void)thread;
    Session *session = context;
    Master *master = master_create(HASH_BYTES, 1);
    if (!master)
        return;
    master_use_network(master, session->network);
    Sample samples[MAX_GAME_SAMPLES];
    for (int count = 0;;) {
        pthread_mutex_lock(&session->lock);
        text_append_bytes(&session->samples, (const char *)samples, count * sizeof(Sample));
        uint64_t done = session->samples.length / sizeof(Sample);
        progress_show(&session->progress, (double)done / (double)session->wanted);
        bool finished = done >= session->wanted || session->samples.failed;
        Rng rng = {session->seed << 32 | session->games++};
        pthread_mutex_unlock(&session->lock);
        if (finished)
            break;
        count = play_game(session, master, (Rng){rng_next(&rng)}, samples);
    }
    master_free(master);
}

static bool read_network(const char *path, Network *network, Error *error) {
    Text bytes = {0};
    bool read = file_read(path, 1 << 20, &bytes, error) &&
                (bytes.length == sizeof *network || FAIL(error, "it is not a weights file"));
    if (read)
        memcpy(network, bytes.data, sizeof *network);
    text_free(&bytes);
    return read || FAIL_AT(error, "%s", path);
}

int main(int argc, char **argv) {
    static Network network;
    Session session = {.lock = PTHREAD_MUTEX_INITIALIZER, .network = argc == 7 ? &network : NULL};
    if ((argc != 6 && argc != 7) || !(session.rules = rules_named(argv[1])) ||
        !number_read(argv[2], strlen(argv[2]), MAX_NUMBER, &session.wanted) ||
        !number_read(argv[3], strlen(argv[3]), MAX_NUMBER, &session.nodes) || !session.nodes ||
        !number_read(argv[4], strlen(argv[4]), MAX_NUMBER, &session.seed)) {
        fputs("Usage: self-play RULES SAMPLES NODES_A_TURN SEED OUTPUT [WEIGHTS]\n"
              "With no weights it evaluates by hand.\n",
              stderr);
        return 2;
    }
    Error error;
    bool made = !session.network || read_network(argv[6], &network, &error);
    if (made) {
        session.progress = progress_start(argv[5]);
        in_parallel(processor_count(), play_games, &session);
        progress_end(&session.progress);
        made = file_replace(argv[5], &session.samples, &error);
    }
    if (!made)
        fprintf(stderr, "self-play: %s\n", error.message);
    text_free(&session.samples);
    return !made;
}
