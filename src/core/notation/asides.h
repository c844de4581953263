// Keeps the marks, comments and variations that stand among a game's turns.
#pragma once

#include "notation/record.h"
#include "notation/token.h"

enum { MAX_VARIATIONS = 1000, MAX_VARIATION_TURNS = 20000 };

// For one game. Start from {record}.
typedef struct {
    Record *record;
    Spot main_line;
    int variations;
    int variation_turns;
} Asides;

// Hangs a token on the game's last turn. No aside is refused: a variation is followed as far as
// its turns are legal and within the limits, and the rest of it is kept as a comment. What stops
// it is noted as a fault, unless that is only words.
void asides_keep(Asides *asides, const Token *token);
void asides_keep_comment(Asides *asides, Scanner text);

// Notes that a variation on this line is past the limits.
void note_variation_limit(Annotations *tree, int line);
