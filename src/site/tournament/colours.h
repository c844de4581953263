// The colour rules: nobody has one colour three times running, or leads in it by more than two.
#pragma once

#include "base/numbers.h"
#include "rules/game.h"

#include <stdlib.h>

enum { MAX_LEAD = 2, MAX_RUNNING = 2, MAX_STRAIN = 7 };

// One player's colours so far. White counts up and Black down. A rest changes nothing.
typedef struct {
    int lead;
    int running;
} Colours;

static inline int sign_of(Side side) {
    return side == WHITE ? 1 : -1;
}

static inline Colours colours_after(Colours colours, Side side) {
    int sign = sign_of(side);
    return (Colours){colours.lead + sign,
                     colours.running * sign > 0 ? colours.running + sign : sign};
}

// Lessening a lead that is already too great is no breach.
static inline bool breaches_colours(Colours colours, Side side) {
    return colours.lead * sign_of(side) >= MAX_LEAD ||
           colours.running * sign_of(side) >= MAX_RUNNING;
}

// How near a player stands to a breach, from 0 to MAX_STRAIN. A lead weighs more than a repeated
// colour, as it takes longer to undo.
static inline int colour_strain(Colours colours) {
    return least(3 * greatest(abs(colours.lead) - 1, 0) + greatest(abs(colours.running) - 1, 0),
                 MAX_STRAIN);
}
