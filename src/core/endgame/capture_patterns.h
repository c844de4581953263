// The captures of a whole row of a table at once. A capturing turn touches only a few points, so
// it is legal, and does the same, however the columns' other stones lie on the rest of the board.
#pragma once

#include "rules/rules.h"

typedef struct {
    Bitboard row_after;     // the rows' stones, after the turn
    Bitboard column_before; // those of the columns' stones that take part
    Bitboard column_after;
    Bitboard closed; // where their others must not stand
} CapturePattern;

typedef void PatternVisitor(const CapturePattern *pattern, void *context);

// Each turn in which the row's stones take up to `most` enemies, wherever those might be.
void patterns_of_row(const Rules *rules, Bitboard row, int most, PatternVisitor *visit,
                     void *context);

// Each turn in which an enemy, wherever it might be, takes some of the row's stones.
void patterns_against_row(const Rules *rules, Bitboard row, PatternVisitor *visit, void *context);
