// Whether a small Swiss can go on without a repeat or a breach of the colour rules. Results have no
// bearing on that, so it can be known rounds ahead.
#pragma once

#include "tournament/field.h"

// A larger field has so many pairings that a dead end is not worth looking for.
enum { SMALL_FIELD = 12 };

// In an odd field, a rest is a game against one more player, who comes last.
typedef struct {
    int count; // even
    int rest;  // that player, or NO_PLAYER
    Players unmet[SMALL_FIELD];
    Colours colours[SMALL_FIELD];
} Outlook;

Outlook outlook_of(const Field *field);

void outlook_play(Outlook *outlook, int white, int black);

// Whether so many more rounds can be paired. Each step of the search uses one of `steps_left`, and
// the answer is true once they run out.
bool can_avoid_repeats(const Outlook *outlook, int rounds, int *steps_left);
bool can_keep_all_rules(const Outlook *outlook, int rounds, int *steps_left);
