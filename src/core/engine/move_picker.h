// Move ordering. The transposition table's turn comes first. Captures follow by how their
// exchanges look and by history, and quiet turns by the killer, countermove and history
// heuristics. The turns lie on the searcher's stack from picker_open until picker_close.
#pragma once

#include "engine/search.h"

typedef struct {
    Position *turns;
    int32_t *priorities;
    int count;
    int given;
} MovePicker;

// `tt_turn` is the best turn of an earlier search.
MovePicker picker_open(Searcher *searcher, const Position *position, const View *view,
                       Signature tt_turn, int ply);

static inline void picker_close(Searcher *searcher, const MovePicker *picker) {
    searcher->stacked -= picker->count;
}

// The position after the next turn, or NULL. Of chains that end alike, it nearly always gives one.
const Position *picker_next(MovePicker *picker);

// The same, but it never gives a position twice.
const Position *picker_next_distinct(MovePicker *picker);

// Rewards the turn last given, which caused a beta cutoff, and penalises those before it.
void update_histories(Searcher *searcher, const MovePicker *picker, const Position *position,
                      int depth, int ply);
