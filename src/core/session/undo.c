#include "session/undo.h"

#include <stdlib.h>

static Side mover(const Session *session) {
    return game_position(&session->game)->side;
}

static int turns_to_take_back(const Session *session) {
    return session->computer == computer_as(other_side(mover(session))) ? 2 : 1;
}

bool can_undo(const Session *session) {
    return session->settled != UNFINISHED || session->chain.length > 0 ||
           session->game.length >= turns_to_take_back(session);
}

static void go_back(Session *session) {
    clocks_restart_turn(&session->clocks, mover(session));
    session->choosing = session->draw_offered = false;
    if (session->settled != UNFINISHED) {
        session->settled = UNFINISHED;
    } else if (session->chain.length > 0) {
        session->chain.length--;
    } else {
        for (int turns = turns_to_take_back(session); turns > 0; turns--) {
            game_take_back(&session->game);
            clocks_take_back(&session->clocks, mover(session));
        }
    }
}

// The copy has nothing to redo.
static bool copy_session(const Session *session, Session *copy) {
    *copy = *session;
    copy->furthest = NULL;
    copy->undos = 0;
    return game_copy(&session->game, 0, &copy->game);
}

void forget_undos(Session *session) {
    if (session->furthest)
        game_free(&session->furthest->game);
    free(session->furthest);
    session->furthest = NULL;
    session->undos = 0;
}

bool undo(Session *session) {
    if (!can_undo(session))
        return false;
    if (session->undos == MAX_UNDOS)
        forget_undos(session);
    if (!session->furthest) {
        Session *furthest = malloc(sizeof *furthest);
        if (!furthest || !copy_session(session, furthest)) {
            free(furthest);
            return false;
        }
        session->furthest = furthest;
    }
    session->undos++;
    go_back(session);
    return true;
}

// A redo is one undo fewer from the furthest point, so the two can never disagree.
bool redo(Session *session) {
    Session later;
    if (!session->furthest || !copy_session(session->furthest, &later))
        return false;
    for (int i = 1; i < session->undos && can_undo(&later); i++)
        go_back(&later);
    later.furthest = session->furthest;
    later.undos = session->undos - 1;
    later.clocks.charged_until_ms = session->clocks.charged_until_ms;
    game_free(&session->game);
    *session = later;
    if (session->undos == 0)
        forget_undos(session);
    return true;
}
