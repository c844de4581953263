// A puzzle: a position in which White has one clearly best result at each of its turns.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "coach/marking.h"

enum { MAX_PUZZLE_TURNS = 7, ENDGAME_STONES = 7, LONG_CHAIN_STEPS = 4 };

typedef enum {
    THEME_APPROACH,
    THEME_WITHDRAWAL,
    THEME_LONG_CHAIN,
    THEME_STOP_EARLY,
    THEME_SACRIFICE,
    THEME_QUIET_MOVE,
    THEME_TRAP,
    THEME_ENDGAME,
    THEMES
} Theme;

typedef struct {
    const Rules *rules;
    Position start;
    int rating; // an estimate, from the levels that solve it
    int length; // odd, as it ends with White's turn
    Turn turns[MAX_PUZZLE_TURNS];
} Puzzle;

// The position before turn `index` of the solution.
Position puzzle_position(const Puzzle *puzzle, int index);

// A bit for each Theme.
unsigned puzzle_themes(const Puzzle *puzzle);

const char *theme_name(Theme theme);

// The same for positions that are alike under the board's symmetries or a swap of colours. Players'
// progress is stored under it, so it must never change.
uint32_t puzzle_id(const Position *position);

// Marks the last turn of a game that has followed the puzzle until then. Any route will do.
Marking puzzle_mark(const Puzzle *puzzle, const Game *game);

// One line: the rating, rules, position and turns, with tabs between. Reading cuts the line up.
void puzzle_write(const Puzzle *puzzle, Text *out);
bool puzzle_read(char *line, Puzzle *puzzle, Error *error);
