// Fanorona's fast turn generator, for searching. It gives each turn as the position after
// it; turns_visit gives the steps. It allocates nothing, and any thread may call it.
#pragma once

#include "rules/instructions.h"
#include "rules/rules.h"

// Writes the position after each legal turn, up to `room` of them, and gives how many it wrote.
// Two chains that end alike are both written. Every build gives them in the same order.
int turns_generate(Instructions instructions, const Rules *rules, const Position *position,
                   Position *after, int room);
