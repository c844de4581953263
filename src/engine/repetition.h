// Draws by repetition: a stack of keys, behind a counting filter. Inside the search one repetition
// counts as a draw, since a side that could do better would have done so the first time.
#pragma once

#include "engine/searcher.h"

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

// Begins with the game's present position, and those that have already occurred twice.
void repetition_start(Searcher *searcher, const Game *game);
