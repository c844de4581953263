#include "match/openings.h"

#include "base/rng.h"
#include "base/shipped.h"
#include "base/text.h"
#include "notation/position_text.h"
#include "rules/perft.h"
#include "streak/daily.h"

#include <stdlib.h>
#include <string.h>

bool openings_list(Openings *openings, const Rules *rules, int turns) {
    int count = (int)perft(rules, &rules->start, turns);
    *openings = (Openings){rules, EVERY_LINE, count, turns, calloc((size_t)count, sizeof(int))};
    Rng rng = {0};
    for (int i = 0; openings->order && i < count; i++) {
        int other = rng_draw(&rng, i + 1);
        openings->order[i] = openings->order[other];
        openings->order[other] = i;
    }
    return openings->order != NULL;
}

bool openings_named(Openings *openings, const Rules *rules, const char *name, Error *error) {
    bool sharp = strcmp(name, "sharp") == 0;
    if (sharp || strcmp(name, "tuning") == 0) {
        *openings =
            (Openings){rules, sharp ? SHARP_OPENINGS : TUNING_OPENINGS, .count = SUITE_OPENINGS};
        return rules == &TRADITIONAL_RULES || rules == &HOUSE_RULES ||
               FAIL(error, "the %s openings are for traditional and house rules", name);
    }
    if (strcmp(name, "daily") == 0) {
        *openings = (Openings){rules, DAILY_OPENINGS, .count = DAILY_STARTS};
        return rules == &HOUSE_RULES || FAIL(error, "the daily starts are for house rules");
    }
    uint64_t turns = 0;
    if (!number_read(name, strlen(name), MAX_OPENING_TURNS, &turns))
        return FAIL(error, "it is sharp, tuning, daily, or a number from 0 to %d, not '%.40s'",
                    MAX_OPENING_TURNS, name);
    return openings_list(openings, rules, (int)turns) || FAIL(error, OUT_OF_MEMORY);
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

static Position opening_start(const Openings *openings, int index) {
    const Rules *rules = openings->rules;
    if (openings->source == EVERY_LINE)
        return rules->start;
    if (openings->source == DAILY_OPENINGS)
        return daily_start(NO_DATE, index);
    Shipped suite = rules == &HOUSE_RULES ? HOUSE_OPENINGS : TRADITIONAL_OPENINGS;
    return position_on_line(rules, (const char *)suite.bytes,
                            index + (openings->source == TUNING_OPENINGS) * SUITE_OPENINGS);
}

bool opening_play(const Openings *openings, int index, Game *game) {
    const Rules *rules = openings->rules;
    Position start = opening_start(openings, index % openings->count);
    *game = game_start(rules, &start);
    if (openings->source != EVERY_LINE)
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
