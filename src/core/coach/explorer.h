// The opening explorer's files: for each position, the turns of note, with their values and their
// results in the master's games. A file is a line that gives its version, and then these in a row:
//
//     a position   five bytes of its position_key, lowest first; its clock; its number of turns
//     each turn    its turn_number; its Proved; its score in tenths of a stone, plus 128;
//                  the games that its player won, drew and lost
//
// All but the key and the score are LEB128.
#pragma once

#include "base/shipped.h"
#include "base/text.h"
#include "engine/master.h"

typedef enum { ESTIMATED, PROVED_LOSS, PROVED_DRAW, PROVED_WIN } Proved;

// All of it is for the side that plays the turn.
typedef struct {
    Turn turn;
    Position after;
    Proved proved;
    int score;
    uint32_t games[3]; // by the half points scored
} ExploredTurn;

enum { MAX_EXPLORED_TURNS = MAX_BEST_LINES + 2 };

typedef struct {
    int count;
    ExploredTurn turns[MAX_EXPLORED_TURNS];
} Explored;

void explorer_begin(Text *file);
void explorer_add(Text *file, const Rules *rules, const Position *position,
                  const Explored *explored);

// A position that the file lacks has no turns. A proof holds only at the clock that it was made
// for.
bool explorer_find(Shipped file, const Rules *rules, const Position *position, Explored *explored,
                   Error *error);

// Whether a turn is as good as any there, as far as is known.
bool explored_is_sound(const Explored *explored, const ExploredTurn *turn);
