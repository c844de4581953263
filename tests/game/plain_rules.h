// The rules again, on a plain array and sharing no logic with the bitboards, to check them against.
#pragma once

#include "base/text.h"

typedef struct {
    char cells[9][9]; // by file, then rank: 'W', 'B' or '.'
    int files;
    int ranks;
    bool weak_corners;
    bool house;
    char mover;
    int clock;
} PlainBoard;

PlainBoard plain_read(const char *position, bool house);

// Appends "TURN POSITION\n" for every legal turn, in the order of their text.
void plain_turns(const PlainBoard *board, Text *out);
