#include "session/session.h"

#include "session/undo.h"

Session session_start(Game game, Computer computer, TimeControl control) {
    return (Session){.game = game, .computer = computer, .clocks = clocks_start(control)};
}

void session_free(Session *session) {
    forget_undos(session);
    game_free(&session->game);
}

static Outcome outcome_of(const Session *session) {
    if (session->settled == UNFINISHED)
        return session->game.outcome;
    if (session->settled == DRAWN)
        return (Outcome){DRAWN, ENDED_AGREED};
    Side loser = session->settled == WHITE_WINS ? BLACK : WHITE;
    bool flagged = is_timed(&session->clocks) && session->clocks.left_ms[loser] == 0;
    return (Outcome){session->settled, flagged ? ENDED_ON_TIME : ENDED_RESIGNED};
}

static Side mover(const Session *session) {
    return game_position(&session->game)->side;
}

static Phase phase_of(const Session *session) {
    if (outcome_of(session).result != UNFINISHED)
        return PHASE_OVER;
    if (session->computer == computer_as(mover(session)))
        return PHASE_COMPUTER;
    return session->choosing ? PHASE_CHOICE : PHASE_STEP;
}

static Moment moment_of(const Session *session) {
    return game_moment(&session->game, &session->chain);
}

SessionView session_view(const Session *session) {
    return (SessionView){phase_of(session), moment_of(session), outcome_of(session),
                         can_undo(session), session->furthest != NULL};
}

Bitboard session_choice_taken(const Session *session, Capture capture) {
    Moment moment = moment_of(session);
    Step step = session->choice;
    step.capture = (uint8_t)capture;
    return step_taken(session->game.rules, &moment.position, step);
}

static bool settle(Session *session, Result result) {
    session->settled = result;
    session->chain.length = 0;
    session->choosing = session->draw_offered = false;
    forget_undos(session);
    return true;
}

static void pass_time(Session *session, EventKind kind, int64_t now_ms) {
    Clocks *clocks = &session->clocks;
    if (!is_timed(clocks))
        return;
    if (kind != EVENT_PAUSE && session->game.length > 0 && phase_of(session) != PHASE_OVER) {
        clocks_charge(clocks, mover(session), now_ms);
        if (clocks->left_ms[mover(session)] == 0)
            settle(session, win_for(other_side(mover(session))));
    }
    bool runs = kind == EVENT_TICK || (kind != EVENT_PAUSE && clocks->charged_until_ms);
    clocks->charged_until_ms = runs ? now_ms : 0;
}

// Gives the legal steps between two points, of which there are at most two.
static int steps_between(const Rules *rules, const Moment *moment, Step wanted, Step found[2]) {
    StepList legal;
    steps_list(rules, moment, &legal);
    int count = 0;
    for (int i = 0; i < legal.count && count < 2; i++)
        if (legal.steps[i].from == wanted.from && legal.steps[i].to == wanted.to)
            found[count++] = legal.steps[i];
    return count;
}

// Adds steps to the open chain, if all are legal. The turn ends if it must, or with `ends`.
static bool play(Session *session, const Turn *steps, bool ends) {
    const Rules *rules = session->game.rules;
    Moment moment = moment_of(session);
    Turn turn = session->chain;
    for (int i = 0; i < steps->length; i++) {
        Step found[2];
        int count = steps_between(rules, &moment, steps->steps[i], found);
        while (count > 0 && !same_step(found[count - 1], steps->steps[i]))
            count--;
        if (count == 0 || (i > 0 && !in_chain(&moment)))
            return false;
        turn.steps[turn.length++] = found[count - 1];
        moment = step_play(rules, &moment, found[count - 1]);
    }
    if (turn.length == 0)
        return false;
    if (ends || !in_chain(&moment)) {
        Side side = mover(session);
        if (!game_play(&session->game, &turn))
            return false;
        turn.length = 0;
        clocks_end_turn(&session->clocks, side);
        session->draw_offered &= session->offerer == side && phase_of(session) != PHASE_OVER;
    }
    session->chain = turn;
    session->choosing = false;
    forget_undos(session);
    return true;
}

static Refusal unless(bool done) {
    return done ? NOT_REFUSED : REFUSED_NOT_NOW;
}

static Refusal step(Session *session, Step wanted) {
    Moment moment = moment_of(session);
    Step found[2];
    int count = steps_between(session->game.rules, &moment, wanted, found);
    if (count == 0)
        return step_refusal(session->game.rules, &moment, wanted.from, wanted.to);
    if (count == 1 || wanted.capture != QUIET)
        return unless(play(session, &(Turn){1, {count == 1 ? found[0] : wanted}}, false));
    session->choosing = true;
    session->choice = found[0];
    session->choice.capture = QUIET;
    return NOT_REFUSED;
}

static bool is_the_choice(const Session *session, Step wanted) {
    return wanted.from == session->choice.from && wanted.to == session->choice.to &&
           wanted.capture != QUIET;
}

static bool answer_offer(Session *session, Side side, bool accepts) {
    if (!session->draw_offered || session->offerer == side)
        return false;
    session->draw_offered = false;
    return !accepts || settle(session, DRAWN);
}

// Two offers that cross are an agreement.
static bool offer_draw(Session *session, Side side) {
    if (session->draw_offered)
        return answer_offer(session, side, true);
    session->draw_offered = true;
    session->offerer = side;
    return true;
}

Refusal session_apply(Session *session, const Event *event, int64_t now_ms) {
    pass_time(session, event->kind, now_ms);
    Phase phase = phase_of(session);
    Moment moment = moment_of(session);
    switch (event->kind) {
    case EVENT_LIFT:
        return phase == PHASE_STEP ? stone_refusal(session->game.rules, &moment, event->step.from)
                                   : REFUSED_NOT_NOW;
    case EVENT_STEP:
        return phase == PHASE_STEP || (phase == PHASE_CHOICE && is_the_choice(session, event->step))
                   ? step(session, event->step)
                   : REFUSED_NOT_NOW;
    case EVENT_CANCEL:
        session->choosing = false;
        return unless(phase == PHASE_CHOICE);
    case EVENT_STEPS:
        return unless(phase == PHASE_STEP && play(session, &event->turn, false));
    case EVENT_END_TURN:
        return unless(phase == PHASE_STEP && play(session, &(Turn){0}, true));
    case EVENT_TURN:
        return unless(phase != PHASE_OVER && !in_chain(&moment) &&
                      play(session, &event->turn, true));
    case EVENT_UNDO:
        return unless(undo(session));
    case EVENT_REDO:
        return unless(redo(session));
    case EVENT_RESIGN:
        return unless(phase != PHASE_OVER && settle(session, win_for(other_side(event->side))));
    case EVENT_OFFER_DRAW:
        return unless(phase != PHASE_OVER && offer_draw(session, event->side));
    case EVENT_ACCEPT_DRAW:
    case EVENT_DECLINE_DRAW:
        return unless(answer_offer(session, event->side, event->kind == EVENT_ACCEPT_DRAW));
    default:
        return NOT_REFUSED;
    }
}
