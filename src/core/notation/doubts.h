// Text that was passed over as a title, a number or a comment to the end of a line, but could be a
// turn or a result. If the rest of the game does not settle it, the game is refused.
#pragma once

#include "notation/game_reader.h"
#include "notation/prose.h"
#include "notation/token.h"

// For one game. Start from {0}. A text with no cursor is no doubt.
typedef struct {
    Scanner title_result;
    Scanner late_result; // since the last turn
    Scanner turn;
    bool turn_was_missed; // the numbers went on without it
    int number;           // the last since the last turn, or 0
    Scanner numbers;      // all of those
    bool has_small_number;
    bool has_large_number;
} Doubts;

void doubts_note_title(Doubts *doubts, const Prose *line);
void doubts_note(Doubts *doubts, const Game *game, const Token *aside);
void doubts_before_turn(Doubts *doubts, const Game *game);

// `has_result` says that the turns ended with one, or with *.
bool doubts_settle(const Doubts *doubts, GameReader *reader, bool has_result, Error *error);
