#include "engine/order.h"

// A priority's low bits hold the turn's place, so that finding the greatest finds the turn.
enum { PLACE_BITS = 14, MAX_QUEUE = 1 << PLACE_BITS, FIRST = (1 << 17) - 1 };
enum {
    MIDDLE = 1 << 16,
    KILLER = 2 * HISTORY_LIMIT,
    COUNTER = HISTORY_LIMIT,
    RISK = HISTORY_LIMIT
};
enum { PER_STONE = 2048, PER_STONE_LEFT_OPEN = 1024 };

static int32_t priority(int worth, int place) {
    return worth << PLACE_BITS | place;
}

static void rate_captures(const Searcher *searcher, const Queue *queue, const Position *position,
                          Signature hint) {
    for (int i = 0; i < queue->count; i++) {
        const Position *after = &queue->turns[i];
        Bitboard own = after->stones[position->side];
        Bitboard enemies = after->stones[after->side];
        Bitboard open =
            own & points_in_reach(enemies, empty_points(searcher->search->rules, after));
        Signature signature = turn_signature(position, after);
        // The signature breaks ties, which brings chains that end alike together.
        int worth = MIDDLE + PER_STONE * (MAX_STONES - count_points(enemies)) -
                    PER_STONE_LEFT_OPEN * (count_points(open) + (open != 0)) + (int)signature / 8;
        queue->priorities[i] = priority(signature == hint ? FIRST : worth, i);
    }
}

static void rate_quiet_turns(const Searcher *searcher, const Queue *queue, const Position *position,
                             const View *view, Signature hint, int ply) {
    const Experience *experience = &searcher->experience;
    Signature killer = experience->killers[ply];
    Signature counter = experience->counters[searcher->played[ply]];
    for (int i = 0; i < queue->count; i++) {
        const Position *after = &queue->turns[i];
        Signature signature = turn_signature(position, after);
        bool risky = (after->stones[position->side] & view->own_danger) != 0;
        int worth = MIDDLE + experience->history[signature] - RISK * risky +
                    KILLER * (signature == killer) + COUNTER * (signature == counter);
        queue->priorities[i] = priority(signature == hint ? FIRST : worth, i);
    }
}

Queue queue_open(Searcher *searcher, const Position *position, const View *view, Signature hint,
                 int ply) {
    const Search *search = searcher->search;
    Queue queue = {.turns = searcher->turns + searcher->stacked,
                   .priorities = searcher->priorities + searcher->stacked};
    // Every later ply is left room for a turn.
    int room = least(TURN_STACK - searcher->stacked - (MAX_PLY - ply), MAX_QUEUE);
    queue.count = turns_generate(search->instructions, search->rules, position, queue.turns, room);
    searcher->stacked += queue.count;
    if (queue.count == 1)
        queue.priorities[0] = priority(FIRST, 0);
    else if (must_capture(view))
        rate_captures(searcher, &queue, position, hint);
    else
        rate_quiet_turns(searcher, &queue, position, view, hint, ply);
    return queue;
}

static const Position *turn_given(const Queue *queue, int index) {
    return &queue->turns[queue->priorities[index] % MAX_QUEUE];
}

const Position *queue_next(Queue *queue) {
    while (queue->given < queue->count) {
        // One pass carries the greatest to the front, with no branch to mispredict.
        int32_t best = queue->priorities[queue->given];
        for (int i = queue->given + 1; i < queue->count; i++) {
            int32_t other = queue->priorities[i];
            queue->priorities[i] = least(best, other);
            best = greatest(best, other);
        }
        queue->priorities[queue->given++] = best;
        const Position *after = turn_given(queue, queue->given - 1);
        if (queue->given == 1 || !same_position(after, turn_given(queue, queue->given - 2)))
            return after;
    }
    return NULL;
}

void queue_reward(Searcher *searcher, const Queue *queue, const Position *position, int depth,
                  int ply) {
    Experience *experience = &searcher->experience;
    int bonus = least(32 * depth * depth + 64, HISTORY_LIMIT / 4);
    Signature signature = 0;
    for (int i = 0; i < queue->given; i++) {
        signature = turn_signature(position, turn_given(queue, i));
        int16_t *history = &experience->history[signature];
        int change = i == queue->given - 1 ? bonus : -bonus;
        *history = (int16_t)(*history + change - *history * bonus / HISTORY_LIMIT);
    }
    experience->killers[ply] = (uint16_t)signature;
    experience->counters[searcher->played[ply]] = (uint16_t)signature;
}
