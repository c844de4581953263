// Which of a side's stones could be taken if the other side were to move.
#pragma once

#include "rules/turn.h"

typedef struct {
    Turn way;        // the shortest turn that takes them; its last step does
    Bitboard stones; // those for which no other threat is shorter
} Threat;

typedef struct {
    int count;
    Threat threats[MAX_STONES]; // the shortest first; no stone is in two
} Threats;

// The position in which the threats would be played.
Position with_enemy_to_move(const Position *position, Side side);

void threats_against(const Rules *rules, const Position *position, Side side, Threats *threats);

typedef struct {
    Turn turn; // of length 0 if there is no legal turn
    int taken;
} Haul;

// The shortest of the turns that take the most stones.
Haul biggest_haul(const Rules *rules, const Position *position);
