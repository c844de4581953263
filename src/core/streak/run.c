#include "streak/run.h"

enum { LAST_STEPS = 50 };

static void start_game(Run *run, Opponent opponent) {
    Position start = run->daily ? run->dealer(run->daily, opponent.streak) : HOUSE_RULES.start;
    run_adopt_game(run,
                   &(StreakGame){opponent, game_start(&HOUSE_RULES, &start), .daily = run->daily});
}

Run run_start_daily(uint64_t seed, Date date, Dealer *dealer) {
    Run run = {.daily = date, .dealer = dealer};
    start_game(&run, (Opponent){.seed = seed});
    return run;
}

Run run_start(uint64_t seed) {
    return run_start_daily(seed, NO_DATE, NULL);
}

void run_free(Run *run) {
    session_free(&run->session);
    text_free(&run->wins);
}

SessionView run_view(const Run *run) {
    SessionView view = session_view(&run->session);
    view.can_undo = false;
    if (run->interrupted) {
        view.phase = PHASE_OVER;
        view.outcome = (Outcome){UNFINISHED, NOT_ENDED};
    }
    return view;
}

bool step_limit_is_near(int clock) {
    return clock >= HOUSE_STEP_LIMIT - LAST_STEPS;
}

bool run_continues(const Run *run) {
    return !run->interrupted && run->session.game.outcome.result == win_for(PLAYER);
}

static void count_win(Run *run) {
    if (run_continues(run) && run->streak == run->opponent.streak) {
        run->streak++;
        run_write_game(run, NULL, &run->wins);
    }
}

void run_adopt_game(Run *run, const StreakGame *game) {
    session_free(&run->session);
    run->session = session_start(game->game, computer_as(other_side(PLAYER)), (TimeControl){0});
    run->opponent = game->opponent;
    run->cuts = game->cuts;
    run->daily = game->daily;
    if (game->resigned)
        run_apply(run, &(Event){EVENT_RESIGN, .side = PLAYER});
    count_win(run);
}

Refusal run_apply(Run *run, const Event *event) {
    bool resigns = event->kind == EVENT_RESIGN && event->side == PLAYER;
    if (run->interrupted || (event->kind > EVENT_END_TURN && !resigns))
        return REFUSED_NOT_NOW;
    Refusal refusal = session_apply(&run->session, event, 0);
    count_win(run);
    return refusal;
}

bool run_play_reply(Run *run, const Turn *reply, const Cuts *cuts) {
    if (run_view(run).phase != PHASE_COMPUTER ||
        session_apply(&run->session, &(Event){EVENT_TURN, .turn = *reply}, 0))
        return false;
    run->cuts = *cuts;
    count_win(run);
    return true;
}

bool run_next_game(Run *run) {
    if (!run_continues(run) || (run->daily && run->streak >= DAILY_STARTS))
        return false;
    start_game(run, (Opponent){run->opponent.seed, run->streak});
    return true;
}

void run_write_game(const Run *run, const Tags *extra, Text *out) {
    bool resigned = run->session.settled != UNFINISHED;
    streak_game_write(
        &(StreakGame){run->opponent, run->session.game, run->cuts, resigned, run->daily}, extra,
        out);
}

void run_write_record(const Run *run, Text *out) {
    text_append(out, text_string(&run->wins));
    out->failed |= run->wins.failed;
    if (!run_continues(run) && (run->session.game.length > 0 || run->streak == 0))
        run_write_game(run, NULL, out);
}
