#include "streak/run.h"

enum { LAST_STEPS = 50 };

static StreakGame new_game(Opponent opponent) {
    return (StreakGame){.opponent = opponent, .game = game_start(&HOUSE_RULES, &HOUSE_RULES.start)};
}

Run run_start(uint64_t seed) {
    return (Run){.current = new_game((Opponent){.seed = seed})};
}

void run_free(Run *run) {
    game_free(&run->current.game);
    text_free(&run->wins);
}

RunPhase run_phase(const Run *run) {
    if (run->interrupted)
        return RUN_INTERRUPTED;
    if (run->current.game.outcome.result != UNFINISHED)
        return RUN_GAME_OVER;
    if (game_position(&run->current.game)->side != PLAYER)
        return RUN_OPPONENT_THINKS;
    return run->choosing ? RUN_PLAYER_CHOOSES : RUN_PLAYER_STEPS;
}

Moment run_moment(const Run *run) {
    return game_moment(&run->current.game, &run->chain);
}

bool step_limit_is_near(int clock) {
    return clock >= HOUSE_STEP_LIMIT - LAST_STEPS;
}

bool run_continues(const Run *run) {
    return !run->interrupted && run->current.game.outcome.result == win_for(PLAYER);
}

void run_count_win(Run *run) {
    if (run_continues(run) && run->streak == run->current.opponent.streak) {
        run->streak++;
        streak_game_write(&run->current, NULL, &run->wins);
    }
}

static bool finish_turn(Run *run, const Turn *turn) {
    if (!game_play(&run->current.game, turn))
        return false;
    run->chain.length = 0;
    run_count_win(run);
    return true;
}

bool run_play_steps(Run *run, const Turn *steps) {
    if (run_phase(run) != RUN_PLAYER_STEPS)
        return false;
    Moment before = run_moment(run);
    Moment after = turn_play(&HOUSE_RULES, &before, steps);
    Turn turn = run->chain;
    for (int i = 0; i < steps->length; i++)
        turn.steps[turn.length++] = steps->steps[i];
    if (!in_chain(&after))
        return finish_turn(run, &turn);
    run->chain = turn;
    return true;
}

static bool play_step(Run *run, Step step) {
    return run_play_steps(run, &(Turn){.length = 1, .steps = {step}});
}

Refusal run_step(Run *run, Point from, Point to) {
    if (run_phase(run) != RUN_PLAYER_STEPS)
        return REFUSED_NOT_NOW;
    Moment moment = run_moment(run);
    StepList legal;
    steps_list(&HOUSE_RULES, &moment, &legal);
    int ways = 0;
    Step step = {0};
    for (int i = 0; i < legal.count; i++) {
        if (legal.steps[i].from == from && legal.steps[i].to == to) {
            step = legal.steps[i];
            ways++;
        }
    }
    if (ways == 0)
        return step_refusal(&HOUSE_RULES, &moment, from, to);
    if (ways == 1)
        return play_step(run, step) ? NOT_REFUSED : REFUSED_NOT_NOW;
    run->choosing = true;
    run->choice = step;
    return NOT_REFUSED;
}

Bitboard run_choice_taken(const Run *run, Capture capture) {
    Moment moment = run_moment(run);
    Step step = run->choice;
    step.capture = (uint8_t)capture;
    return step_taken(&HOUSE_RULES, &moment.position, step);
}

bool run_cancel_choice(Run *run) {
    bool was_choosing = run->choosing;
    run->choosing = false;
    return was_choosing;
}

bool run_choose(Run *run, Capture capture) {
    if ((capture != APPROACH && capture != WITHDRAWAL) || !run_cancel_choice(run))
        return false;
    run->choice.capture = (uint8_t)capture;
    return play_step(run, run->choice);
}

bool run_end_turn(Run *run) {
    return run_phase(run) == RUN_PLAYER_STEPS && run->chain.length > 0 &&
           finish_turn(run, &run->chain);
}

bool run_play_reply(Run *run, const Turn *reply, const Cuts *cuts) {
    if (run_phase(run) != RUN_OPPONENT_THINKS)
        return false;
    run->current.cuts = *cuts;
    return finish_turn(run, reply);
}

bool run_next_game(Run *run) {
    if (!run_continues(run))
        return false;
    game_free(&run->current.game);
    run->current = new_game((Opponent){run->current.opponent.seed, run->streak});
    return true;
}

void run_write_record(const Run *run, Text *out) {
    text_append(out, text_string(&run->wins));
    out->failed |= run->wins.failed;
    if (!run_continues(run) && (run->current.game.length > 0 || run->streak == 0))
        streak_game_write(&run->current, NULL, out);
}
