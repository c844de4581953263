// Writes the record of a valid run, for tests and benchmarks. White is a small search with a
// little randomness, which retries each game until it ends as wanted.
#include "base/rng.h"
#include "engine/book.h"
#include "engine/master.h"
#include "streak/run.h"

#include <stdio.h>
#include <string.h>

enum { WHITE_NODES = 2000, HASH_BYTES = 1 << 18, MAX_TRIES = 100000 };

typedef struct {
    const char *name;
    Result result;
    int whim_one_in; // how often White steps at random
    bool cut;        // the first step that a cut would change is cut
} Goal;

static const Goal ANY_WIN = {"win", WHITE_WINS, 25, false};
static const Goal LAST_GAMES[] = {
    {"loss", BLACK_WINS, 1, false},
    {"cut", WHITE_WINS, 12, true},
};

static void play_white_step(Run *run, const Goal *goal, Rng *rng, Master *master) {
    Moment moment = run_view(run).moment;
    Turn turn;
    if (in_chain(&moment) && goal->result != BLACK_WINS) {
        run_apply(run, &(Event){.kind = EVENT_END_TURN});
    } else if (rng_draw(rng, goal->whim_one_in) == 0) {
        StepList legal;
        steps_list(&HOUSE_RULES, &moment, &legal);
        run_apply(run, &(Event){EVENT_STEP, .step = legal.steps[rng_draw(rng, legal.count)]});
    } else if (book_turn(&HOUSE_RULES, &moment.position, rng, &turn)) {
        run_apply(run, &(Event){EVENT_STEPS, .turn = turn});
    } else {
        Analysis analysis;
        master_think(master, &run->session.game, &(Limits){.nodes = WHITE_NODES, .hurry = true},
                     &(MasterPlatform){0}, &analysis);
        run_apply(run, &(Event){EVENT_STEPS, .turn = analysis.lines[0].turns[0]});
    }
}

// True if the reply was cut.
static bool play_reply(Run *run, bool may_cut) {
    const Position *position = game_position(&run->session.game);
    Cuts cuts = run->cuts;
    Turn reply = opponent_turn(run->opponent, position, NULL, &cuts);
    Cuts more = cuts;
    more.at[position->clock] = true;
    Turn hurried = may_cut ? opponent_turn(run->opponent, position, NULL, &more) : reply;
    bool cut = !same_turn(&reply, &hurried);
    run_play_reply(run, &hurried, cut ? &more : &cuts);
    return cut;
}

static bool try_game(Opponent opponent, Date daily, const Goal *goal, Rng *rng, Text *record) {
    Run run = run_start(opponent.seed);
    Position start = daily ? daily_start(daily, opponent.streak) : HOUSE_RULES.start;
    run_adopt_game(&run, &(StreakGame){opponent, game_start(&HOUSE_RULES, &start), .daily = daily});
    const Game *game = &run.session.game;
    Master *master = master_create(HASH_BYTES, 1);
    bool cut = false;
    while (master && run_view(&run).phase != PHASE_OVER) {
        if (run_view(&run).phase == PHASE_STEP)
            play_white_step(&run, goal, rng, master);
        else
            cut |= play_reply(&run, goal->cut && !cut);
    }
    bool wanted = game->outcome.result == goal->result && cut == goal->cut;
    if (wanted)
        run_write_game(&run, NULL, record);
    master_free(master);
    run_free(&run);
    return wanted;
}

static bool add_game(Opponent opponent, Date daily, const Goal *goal, Text *record) {
    // Each game has its own RNG, so a longer run begins with the games of a shorter one.
    Rng rng = {opponent.seed + (uint64_t)opponent.streak};
    for (int i = 0; i < MAX_TRIES; i++)
        if (try_game(opponent, daily, goal, &rng, record))
            return true;
    fprintf(stderr, "make-run: found no %s at streak %d\n", goal->name, opponent.streak);
    return false;
}

int main(int argc, char **argv) {
    Opponent opponent = {0};
    uint64_t wins = 0;
    const Goal *last = NULL;
    Date daily = NO_DATE;
    argc -= argc > 3 && calendar_read(argv[argc - 1], &daily, &(Error){0});
    for (size_t i = 0; argc == 4 && i < COUNT_OF(LAST_GAMES); i++)
        if (strcmp(argv[3], LAST_GAMES[i].name) == 0)
            last = &LAST_GAMES[i];
    Error error;
    if (argc != (last ? 4 : 3) || !seed_read(argv[1], &opponent.seed, &error) ||
        !number_read(argv[2], strlen(argv[2]), MAX_STREAK, &wins)) {
        fputs("Usage: make-run SEED WINS [loss|cut] [DATE]\n"
              "The word adds a game that is lost, or won with a cut step.\n"
              "With a date, such as 2026-12-25, it is a daily run.\n",
              stderr);
        return 2;
    }
    if (last && last->cut && opponent_depth((int)wins) < FULL_DEPTH) {
        fprintf(stderr,
                "make-run: no step can be cut at streak %d, as the depth there is %d, not %d\n",
                (int)wins, opponent_depth((int)wins), FULL_DEPTH);
        return 2;
    }
    Text record = {0};
    bool made = true;
    for (; made && opponent.streak < (int)wins; opponent.streak++)
        made = add_game(opponent, daily, &ANY_WIN, &record);
    made = made && (!last || add_game(opponent, daily, last, &record)) && !record.failed;
    if (made)
        fputs(text_string(&record), stdout);
    text_free(&record);
    return !made;
}
