// Which positions draw by standing again. Inside the search, once more is taken for enough: a side
// that could do better would have done so the first time.
#pragma once

#include "engine/searcher.h"

// position_key leaves out the colours, but here they matter.
static inline Key standing_key(Key key, Side side) {
    return key ^ side;
}

static inline void stand(Searcher *searcher, Key key) {
    searcher->standing[searcher->standing_count++] = key;
    searcher->repeat_filter[key % REPEAT_FILTER]++;
}

static inline void stand_down(Searcher *searcher) {
    searcher->repeat_filter[searcher->standing[--searcher->standing_count] % REPEAT_FILTER]--;
}

static inline bool has_stood(const Searcher *searcher, Key key) {
    if (searcher->repeat_filter[key % REPEAT_FILTER])
        for (int i = searcher->standing_count - 1; i >= 0; i--)
            if (searcher->standing[i] == key)
                return true;
    return false;
}

// Begins with the game's present position, and those that have already stood twice.
void stand_in_game(Searcher *searcher, const Game *game);
