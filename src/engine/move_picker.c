#include "engine/move_picker.h"

#include <stdlib.h>

// A priority's low bits hold the turn's place, so that finding the greatest finds the turn.
enum { PLACE_BITS = 14, MAX_PICKER_TURNS = 1 << PLACE_BITS, FIRST = (1 << 17) - 1 };
enum {
    MIDDLE = 1 << 16,
    KILLER = 2 * HISTORY_LIMIT,
    COUNTERMOVE = HISTORY_LIMIT,
    RISK = HISTORY_LIMIT
};
enum { PER_STONE = 2048, PER_STONE_LEFT_OPEN = 1024 };

// Selection sort suits the usual node, which is left after a turn or two, but it is quadratic. So
// once this many turns have been given, the rest are sorted all at once.
enum { SELECTED_TURNS = 32 };

// Listing more turns than this takes long enough for the clock to be worth a look.
enum { MANY_TURNS = 256 };

static int32_t priority(int worth, int place) {
    return worth << PLACE_BITS | place;
}

static void rate_captures(const Searcher *searcher, const MovePicker *picker,
                          const Position *position, Signature tt_turn) {
    for (int i = 0; i < picker->count; i++) {
        const Position *after = &picker->turns[i];
        Bitboard own = after->stones[position->side];
        Bitboard enemies = after->stones[after->side];
        Bitboard open =
            own & points_in_reach(enemies, empty_points(searcher->search->rules, after));
        Signature signature = turn_signature(position, after);
        // The signature breaks ties, which brings chains that end alike together.
        int worth = MIDDLE + PER_STONE * (MAX_STONES - count_points(enemies)) -
                    PER_STONE_LEFT_OPEN * (count_points(open) + (open != 0)) + (int)signature / 8;
        picker->priorities[i] = priority(signature == tt_turn ? FIRST : worth, i);
    }
}

static void rate_quiet_turns(const Searcher *searcher, const MovePicker *picker,
                             const Position *position, const View *view, Signature tt_turn,
                             int ply) {
    const Histories *histories = &searcher->histories;
    Signature killer = histories->killers[ply];
    Signature countermove = histories->countermoves[searcher->played[ply]];
    for (int i = 0; i < picker->count; i++) {
        const Position *after = &picker->turns[i];
        Signature signature = turn_signature(position, after);
        bool risky = (after->stones[position->side] & view->own_danger) != 0;
        int worth = MIDDLE + histories->history[signature] - RISK * risky +
                    KILLER * (signature == killer) + COUNTERMOVE * (signature == countermove);
        picker->priorities[i] = priority(signature == tt_turn ? FIRST : worth, i);
    }
}

MovePicker picker_open(Searcher *searcher, const Position *position, const View *view,
                       Signature tt_turn, int ply) {
    const Search *search = searcher->search;
    MovePicker picker = {.turns = searcher->turns + searcher->stacked,
                         .priorities = searcher->priorities + searcher->stacked};
    // Every later ply is left room for a turn.
    int room = least(TURN_STACK - searcher->stacked - (MAX_PLY - ply), MAX_PICKER_TURNS);
    picker.count =
        turns_generate(search->instructions, search->rules, position, picker.turns, room);
    searcher->stacked += picker.count;
    if (picker.count > MANY_TURNS)
        searcher->next_poll = searcher->nodes;
    if (picker.count == 1)
        picker.priorities[0] = priority(FIRST, 0);
    else if (must_capture(view))
        rate_captures(searcher, &picker, position, tt_turn);
    else
        rate_quiet_turns(searcher, &picker, position, view, tt_turn, ply);
    return picker;
}

static const Position *turn_given(const MovePicker *picker, int index) {
    return &picker->turns[picker->priorities[index] % MAX_PICKER_TURNS];
}

// One pass carries the greatest to the front, with no branch to mispredict.
static void select_greatest(int32_t *priorities, int count) {
    int32_t best = priorities[0];
    for (int i = 1; i < count; i++) {
        int32_t other = priorities[i];
        priorities[i] = least(best, other);
        best = greatest(best, other);
    }
    priorities[0] = best;
}

static int greatest_first(const void *a, const void *b) {
    return *(const int32_t *)b - *(const int32_t *)a;
}

const Position *picker_next(MovePicker *picker) {
    while (picker->given < picker->count) {
        int32_t *rest = picker->priorities + picker->given;
        int left = picker->count - picker->given;
        if (picker->given < SELECTED_TURNS)
            select_greatest(rest, left);
        else if (picker->given == SELECTED_TURNS)
            qsort(rest, (size_t)left, sizeof *rest, greatest_first);
        picker->given++;
        const Position *after = turn_given(picker, picker->given - 1);
        if (picker->given == 1 || !same_position(after, turn_given(picker, picker->given - 2)))
            return after;
    }
    return NULL;
}

// Chains that end alike are worth the same, so only the latest few turns need be compared.
static bool last_was_given_before(const MovePicker *picker) {
    int last = picker->given - 1;
    int worth = picker->priorities[last] >> PLACE_BITS;
    for (int i = last - 1; i >= 0 && picker->priorities[i] >> PLACE_BITS == worth; i--)
        if (same_position(turn_given(picker, i), turn_given(picker, last)))
            return true;
    return false;
}

const Position *picker_next_distinct(MovePicker *picker) {
    const Position *after = picker_next(picker);
    while (after && last_was_given_before(picker))
        after = picker_next(picker);
    return after;
}

void update_histories(Searcher *searcher, const MovePicker *picker, const Position *position,
                      int depth, int ply) {
    Histories *histories = &searcher->histories;
    int bonus = least(32 * depth * depth + 64, HISTORY_LIMIT / 4);
    Signature signature = 0;
    for (int i = 0; i < picker->given; i++) {
        signature = turn_signature(position, turn_given(picker, i));
        int16_t *history = &histories->history[signature];
        int change = i == picker->given - 1 ? bonus : -bonus;
        *history = (int16_t)(*history + change - *history * bonus / HISTORY_LIMIT);
    }
    histories->killers[ply] = (uint16_t)signature;
    histories->countermoves[searcher->played[ply]] = (uint16_t)signature;
}
