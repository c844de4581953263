// A quiescence search by material alone: the stones that each side has left once the captures that
// are due have run out. It is only a guess, for the cost network, which cannot see so far.
#pragma once

#include "rules/rules.h"

typedef struct {
    int stones[2]; // by side
} Exchange;

Exchange exchange_in(const Rules *rules, const Position *position);
