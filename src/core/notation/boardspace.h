// Follows Boardspace's commands. A person's turn is every touch of a stone, second thoughts
// included, and counts only at `done`.
#pragma once

#include "notation/record.h"
#include "notation/turn_text.h"

typedef struct {
    Record *record;
    Annotations *tree;    // the main line's, in a branch too
    bool marked;          // as a game of Fanorona
    bool colours_swapped; // player 0 has Black
    char names[2][MAX_WORD + 1];
    Path path; // the turn so far; a letter is QUIET until it is known
    bool holding;
    Point held;
    char outcome[2 * MAX_WORD]; // in words, as the header gives it
    Spot commented;
    Result proposed; // by a resignation or an accepted draw that awaits its `done`
} Boardspace;

Boardspace boardspace_start(Record *record);

// Takes one property. It may cut the value up.
bool boardspace_take(Boardspace *follower, const char *name, char *value, Error *error);

// Whether nothing is half done.
bool boardspace_is_between_turns(const Boardspace *follower);

// Plays a last turn that has no `done`.
bool boardspace_end_line(Boardspace *follower, Error *error);

// Ends the main line, and adds the result and the names.
bool boardspace_finish(Boardspace *follower, Error *error);
