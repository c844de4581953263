// Why a stone or a step is not among the legal ones. This only explains: steps_list decides.
#pragma once

#include "rules/step.h"

typedef enum {
    NOT_REFUSED,
    REFUSED_NOT_NOW,
    REFUSED_NO_STONE,
    REFUSED_ENEMY_STONE,
    REFUSED_OTHER_STONE,
    REFUSED_HEMMED_IN,
    REFUSED_MUST_CAPTURE,
    REFUSED_TOO_FAR,
    REFUSED_WEAK_POINT,
    REFUSED_OCCUPIED,
    REFUSED_POINT_VISITED,
    REFUSED_DIRECTION_USED,
    REFUSED_CHAIN_MUST_CAPTURE,
    REFUSED_MUST_FEED,
    REFUSED_MUST_PLACE,
} Refusal;

// NOT_REFUSED if the stone on `point` has a legal step.
Refusal stone_refusal(const Rules *rules, const Moment *moment, Point point);

// NOT_REFUSED if some legal step joins the two points.
Refusal step_refusal(const Rules *rules, const Moment *moment, Point from, Point to);
