#include "match/openings.h"

#include "base/rng.h"
#include "rules/perft.h"
#include "streak/daily.h"

#include <stdlib.h>

bool openings_list(Openings *openings, const Rules *rules, int turns) {
    int count = (int)perft(rules, &rules->start, turns);
    *openings = (Openings){rules, turns, count, calloc((size_t)count, sizeof(int))};
    Rng rng = {0};
    for (int i = 0; openings->order && i < count; i++) {
        int other = rng_draw(&rng, i + 1);
        openings->order[i] = openings->order[other];
        openings->order[other] = i;
    }
    return openings->order != NULL;
}

Openings daily_openings(void) {
    return (Openings){&HOUSE_RULES, .count = DAILY_STARTS};
}

void openings_free(Openings *openings) {
    free(openings->order);
    openings->order = NULL;
}

// Walks down to an opening by its number, passing over the turns whose openings all come before.
typedef struct {
    const Rules *rules;
    int turns_below;
    int to_pass;
    Turn turn;
} Descent;

static void pass_or_take(const Turn *turn, const Position *after, void *context) {
    Descent *descent = context;
    if (descent->turn.length > 0)
        return;
    int below = (int)perft(descent->rules, after, descent->turns_below);
    if (descent->to_pass < below)
        descent->turn = *turn;
    else
        descent->to_pass -= below;
}

bool opening_play(const Openings *openings, int index, Game *game) {
    const Rules *rules = openings->rules;
    Position start = openings->order ? rules->start : daily_start(NO_DATE, index % openings->count);
    *game = game_start(rules, &start);
    if (!openings->order)
        return true;
    Descent descent = {rules, openings->turns, .to_pass = openings->order[index % openings->count]};
    while (descent.turns_below-- > 0) {
        descent.turn.length = 0;
        turns_visit_in_order(rules, game_position(game), pass_or_take, &descent);
        if (!game_play(game, &descent.turn))
            return false;
    }
    return true;
}
