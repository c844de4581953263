// What the page calls the values of the core's enums. `make bindings` turns each list into a type.
#pragma once

#include "coach/marking.h"
#include "session/session.h"

static const char *const CAPTURE_NAMES[] = {
    [QUIET] = "quiet", [APPROACH] = "approach", [WITHDRAWAL] = "withdrawal"};

static const char *const REFUSAL_NAMES[] = {
    [NOT_REFUSED] = NULL,
    [REFUSED_NOT_NOW] = "notNow",
    [REFUSED_NO_STONE] = "noStone",
    [REFUSED_ENEMY_STONE] = "enemyStone",
    [REFUSED_OTHER_STONE] = "otherStone",
    [REFUSED_HEMMED_IN] = "hemmedIn",
    [REFUSED_MUST_CAPTURE] = "mustCapture",
    [REFUSED_TOO_FAR] = "tooFar",
    [REFUSED_WEAK_POINT] = "weakPoint",
    [REFUSED_OCCUPIED] = "occupied",
    [REFUSED_POINT_VISITED] = "pointVisited",
    [REFUSED_DIRECTION_USED] = "directionUsed",
    [REFUSED_CHAIN_MUST_CAPTURE] = "chainMustCapture",
    [REFUSED_MUST_FEED] = "mustFeed",
    [REFUSED_MUST_PLACE] = "mustPlace",
};

static const char *const EVENT_NAMES[EVENT_KINDS] = {
    [EVENT_LIFT] = "lift",
    [EVENT_STEP] = "step",
    [EVENT_CANCEL] = "cancel",
    [EVENT_END_TURN] = "endTurn",
    [EVENT_TURN] = "turn",
    [EVENT_UNDO] = "undo",
    [EVENT_REDO] = "redo",
    [EVENT_RESIGN] = "resign",
    [EVENT_OFFER_DRAW] = "offerDraw",
    [EVENT_ACCEPT_DRAW] = "acceptDraw",
    [EVENT_DECLINE_DRAW] = "declineDraw",
    [EVENT_TICK] = "tick",
    [EVENT_PAUSE] = "pause",
};

static const char *const PHASE_NAMES[PHASES] = {[PHASE_STEP] = "player",
                                                [PHASE_CHOICE] = "choice",
                                                [PHASE_COMPUTER] = "opponent",
                                                [PHASE_OVER] = "over"};

static const char *const MARK_NAMES[] = {
    [WRONG] = "wrong", [RIGHT_SO_FAR] = "onward", [SOLVED] = "solved"};
