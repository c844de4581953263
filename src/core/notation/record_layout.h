// The parts that every written record is made of.
#pragma once

#include "notation/record.h"

// Where programs differ in their tags.
typedef struct {
    const char *eaters[2];
    const char *after_clock;
} Dialect;

extern const Dialect OWN_DIALECT;

// Begins a game: its tags, and an empty line.
void layout_tags(const Record *record, const Dialect *dialect, Text *out);

// Lines of turns. Start from {out}.
typedef struct {
    Text *out;
    size_t column;
    bool in_sequence; // nothing has come since the last turn, so Black's needs no number
} Layout;

void layout_word(Layout *layout, const char *word, size_t length);

// Turn `index` of the game, or one that was tried in its place.
void layout_turn(Layout *layout, const Game *game, int index, const Turn *turn, const char *mark);

// Ends a game.
void layout_result(Layout *layout, const Record *record);
