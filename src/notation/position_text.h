// Positions as text: the ranks from the top, the side to move, and the clock.
//
//     BBBBBBBBB/BBBBBBBBB/WBWB1BWBW/WWWWWWWWW/WWWWWWWWW w 0
#pragma once

#include "base/error.h"
#include "rules/rules.h"

typedef struct {
    char text[64];
} PositionText;

PositionText position_text(const Rules *rules, const Position *position);

// The clock may be missing, and a move number after it is ignored. A side has at most 22 stones,
// and the clock is at most the rule set's limit. On failure `position` is unchanged.
bool position_read(const Rules *rules, const char *text, Position *position, Error *error);

// "White" in a sentence or a tag, and "white" in JSON. Either is read.
const char *side_name(Side side);
const char *side_key(Side side);
bool side_read(const char *word, Side *side, Error *error);
