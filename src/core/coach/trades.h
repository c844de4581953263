// What a turn that has been played took and cost. Of the game's present position it tells only
// what the board shows, so nothing here can tell a player what to do now.
#pragma once

#include "rules/game.h"

typedef struct {
    int taken;
    int lead;     // the mover's stones less the enemy's, after the turn
    bool exposed; // the enemy can capture in reply
    // The stones that the mover was down after the reply, beyond what the safest turn could have
    // cost. It is 0 until the reply is played, if the mover was not down, and under a handicap.
    int needless_loss;
} Trade;

// Of turn `index`, counted from 0.
Trade trade_at(const Game *game, int index);
