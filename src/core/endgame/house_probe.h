#pragma once

#include "endgame/probe.h"

// Fills in the rest of a turn that has its `after`. False if a table is missing.
bool house_rate_turn(const HouseTables *house, const Position *before, RatedTurn *turn);
