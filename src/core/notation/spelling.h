// Turns and results as people and other programs spell them. Each function moves the scanner only
// if it finds a whole word of its kind.
#pragma once

#include "notation/scanner.h"
#include "notation/turn_text.h"
#include "rules/game.h"

#define WORD_ENDERS " \n,.;|!?+#$[{("

// How many stones each step of a turn is said to take, or 0 where nothing is said.
typedef struct {
    uint8_t of_step[MAX_TURN_STEPS];
} StatedCounts;

// Gives the turn in our spelling. These are all f4-e5W-e4A:
//
//     f4e5we4a      f4xe5Wxe4A       f4:e5W:e4A    f4<e5>e4
//     f4e5-,e4+     f4-e5W,e5-e4A    f4e5(-3)-e4(+1)
bool spelling_read_turn(Scanner *scanner, TurnText *turn, StatedCounts *counts);

// Such as 1-0, 1:0, 1 - 0, ½-½, 0.5:0.5 and *.
bool spelling_read_result(Scanner *scanner, Result *result);
