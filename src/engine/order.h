// Hands out a position's turns, the likeliest first. They lie on the searcher's stack from
// queue_open until queue_close.
#pragma once

#include "engine/searcher.h"

typedef struct {
    Position *turns;
    int32_t *priorities;
    int count;
    int given;
} Queue;

enum { HISTORY_LIMIT = 1 << 13 };

// `hint` is the best turn of an earlier search.
Queue queue_open(Searcher *searcher, const Position *position, const View *view, Signature hint,
                 int ply);

static inline void queue_close(Searcher *searcher, const Queue *queue) {
    searcher->stacked -= queue->count;
}

// The position after the next turn, or NULL. Of chains that end alike, it gives one.
const Position *queue_next(Queue *queue);

// Remembers that the quiet turn last given was good enough, and that those before it were not.
void queue_reward(Searcher *searcher, const Queue *queue, const Position *position, int depth,
                  int ply);
