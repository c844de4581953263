// The searches from which the coach takes its lines. All are limited by nodes, and so repeatable.
#pragma once

#include "coach/explain.h"

// `turn` and then `onward`, which is scored for the other side. The result is scored for the mover.
BestLine line_joined(const Turn *turn, const BestLine *onward);

// The game's last turn and the line after it, scored for whoever played it.
BestLine line_after_last_turn(Master *master, const Game *game, uint64_t nodes);

// The same, for a turn that the game has yet to play. False if memory runs out.
bool line_after_turn(Master *master, const Game *game, const Turn *turn, uint64_t nodes,
                     BestLine *line);

// Plays both lines on from the game's position until they can be compared, and explains the
// difference. False if memory runs out.
bool lines_explain(Master *master, const Game *game, BestLine *played, BestLine *best,
                   Explanation *explanation);
