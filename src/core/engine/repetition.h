// Draws by repetition: a stack of keys, behind a counting filter. Inside the search one repetition
// counts as a draw, since a side that could do better would have done so the first time.
#pragma once

#include "engine/search.h"

// position_key leaves out the colours, but here they matter.
static inline Key repetition_key(Key key, Side side) {
    return key ^ side;
}

static inline void repetition_push(Searcher *searcher, Key key) {
    searcher->repetition_keys[searcher->repetition_count++] = key;
    searcher->repetition_filter[key % REPETITION_FILTER]++;
}

static inline void repetition_pop(Searcher *searcher) {
    searcher->repetition_filter[searcher->repetition_keys[--searcher->repetition_count] %
                                REPETITION_FILTER]--;
}

static inline bool is_repetition(const Searcher *searcher, Key key) {
    if (searcher->repetition_filter[key % REPETITION_FILTER])
        for (int i = searcher->repetition_count - 1; i >= 0; i--)
            if (searcher->repetition_keys[i] == key)
                return true;
    return false;
}

static inline void repetition_push_position(Searcher *searcher, const Position *position) {
    repetition_push(searcher, repetition_key(position_key(position), position->side));
}

// Begins with the game's present position, and those that have already occurred twice.
static inline void repetition_start(Searcher *searcher, const Game *game) {
    while (searcher->repetition_count > 0)
        repetition_pop(searcher);
    if (game->rules->clock != COUNTS_QUIET_TURNS)
        return;
    for (int i = greatest(game->length - game_position(game)->clock, 0); i < game->length; i++)
        if (searcher->repetition_count < MAX_EARLIER && game_times_stood(game, i) == 2)
            repetition_push_position(searcher, game_position_at(game, i));
    repetition_push_position(searcher, game_position(game));
}
