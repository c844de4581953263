#include "engine/move_picker.h"

#include <stdlib.h>

// A priority's low bits hold the turn's place, so that finding the greatest finds the turn.
enum { PLACE_BITS = 14, MAX_PICKER_TURNS = 1 << PLACE_BITS, FIRST = (1 << 17) - 1 };
enum { MIDDLE = 1 << 16, PER_STONE = 1024, HISTORY_PARTS = 64 };

// Selection sort suits the usual node, which is left after a turn or two, but it is quadratic. So
// once this many turns have been given, the rest are sorted all at once.
enum { SELECTED_TURNS = 32 };

// Listing more turns than this takes long enough for the clock to be worth a look.
enum { MANY_TURNS = 256 };

static int32_t priority(int worth, int place) {
    return worth << PLACE_BITS | place;
}

// With AVX2, the compiler works on this many positions at once.
enum { LANES = 4 };

// What some captures leave open. The reply to each is followed for two steps, for all stones at
// once. `own` are the stones of the side that has just captured.
typedef struct {
    Bitboard own[LANES];
    Bitboard enemies[LANES];
    Bitboard open[LANES];
    Bitboard in_chain[LANES];
    Bitboard beside_gap[LANES];
    Bitboard enemy_steps[LANES];
} Exposure;

// Lanes beyond the picker's last turn repeat it.
ALWAYS_INLINE void find_exposure(Bitboard board, const MovePicker *picker, Side side, int first,
                                 int lanes, Exposure *exposure) {
    for (int lane = 0; lane < lanes; lane++) {
        const Position *after = &picker->turns[least(first + lane, picker->count - 1)];
        exposure->own[lane] = after->stones[side];
        exposure->enemies[lane] = after->stones[other_side(side)];
    }
    for (int lane = 0; lane < lanes; lane++) {
        Bitboard own = exposure->own[lane];
        Bitboard enemies = exposure->enemies[lane];
        Bitboard empty = board & ~own & ~enemies;
        exposure->open[lane] = own & points_in_reach(enemies, empty);
        exposure->in_chain[lane] =
            own & points_in_reach(capture_landings(enemies, empty, own), empty);
        exposure->beside_gap[lane] = beside(own, empty);
        exposure->enemy_steps[lane] = beside(empty, enemies);
    }
}

// A guess at how the side that has just captured will come out of the exchange. A stone on a
// strong point seldom outlasts it.
ALWAYS_INLINE int capture_worth(const Tuning *tuning, const Exposure *exposure, int lane) {
    Bitboard enemies = exposure->enemies[lane];
    Bitboard open = exposure->open[lane];
    Bitboard in_chain = exposure->in_chain[lane];
    int risk = tuning->order_of_any_open + tuning->order_per_stone_open * count_points(open) -
               tuning->order_per_stone_beside_gap * count_points(exposure->beside_gap[lane]) +
               tuning->order_of_any_chain * (in_chain != 0) +
               tuning->order_per_stone_in_chain * count_points(in_chain);
    return -PER_STONE * count_points(enemies) - (open != 0) * risk +
           tuning->order_per_strong_enemy * count_points(enemies & STRONG_POINTS) -
           tuning->order_per_strong_stone * count_points(exposure->own[lane] & STRONG_POINTS) -
           tuning->order_per_enemy_step * count_points(exposure->enemy_steps[lane]);
}

ALWAYS_INLINE void rate_captures(const Searcher *searcher, const MovePicker *picker,
                                 const Position *position, Signature tt_turn, int lanes) {
    const Search *search = searcher->search;
    Exposure exposure;
    for (int i = 0; i < picker->count; i++) {
        if (i % lanes == 0)
            find_exposure(search->rules->points, picker, position->side, i, lanes, &exposure);
        Signature signature = turn_signature(position, &picker->turns[i]);
        // The signature breaks ties, which brings chains that end alike together.
        int worth =
            MIDDLE + PER_STONE * MAX_STONES / 2 +
            capture_worth(&search->tuning, &exposure, i % lanes) +
            (search->tuning.order_of_capture_history * searcher->histories.history[signature] +
             (int)signature) /
                HISTORY_PARTS;
        picker->priorities[i] = priority(signature == tt_turn ? FIRST : greatest(worth, 0), i);
    }
}

// Counting points is much of the work, and one instruction on newer processors.
MODERN_X86 static void rate_captures_modern(const Searcher *searcher, const MovePicker *picker,
                                            const Position *position, Signature tt_turn) {
    rate_captures(searcher, picker, position, tt_turn, LANES);
}

static void rate_quiet_turns(const Searcher *searcher, const MovePicker *picker,
                             const Position *position, const View *view, Signature tt_turn,
                             int ply) {
    const Histories *histories = &searcher->histories;
    const Tuning *tuning = &searcher->search->tuning;
    Signature killer = histories->killers[ply];
    Signature countermove = histories->countermoves[searcher->played[ply]];
    for (int i = 0; i < picker->count; i++) {
        const Position *after = &picker->turns[i];
        Signature signature = turn_signature(position, after);
        bool risky = (after->stones[position->side] & view->own_danger) != 0;
        int worth = MIDDLE + histories->history[signature] - tuning->order_of_offer * risky +
                    tuning->order_of_killer * (signature == killer) +
                    tuning->order_of_countermove * (signature == countermove);
        picker->priorities[i] = priority(signature == tt_turn ? FIRST : worth, i);
    }
}

// A look into the transposition table usually misses the cache. Asked for now, the entries arrive
// while the turns are being rated.
ALWAYS_INLINE void prefetch_entries(const TranspositionTable *tt, const MovePicker *picker) {
    for (int i = 0; i < picker->count; i++)
        __builtin_prefetch(tt_bucket(tt, position_key(&picker->turns[i])));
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
    prefetch_entries(search->tt, &picker);
    if (picker.count == 1)
        picker.priorities[0] = priority(FIRST, 0);
    else if (must_capture(view) && search->instructions == BMI2_AND_AVX2)
        rate_captures_modern(searcher, &picker, position, tt_turn);
    else if (must_capture(view))
        rate_captures(searcher, &picker, position, tt_turn, 1);
    else
        rate_quiet_turns(searcher, &picker, position, view, tt_turn, ply);
    return picker;
}

static const Position *turn_given(const MovePicker *picker, int index) {
    return &picker->turns[(uint32_t)picker->priorities[index] % MAX_PICKER_TURNS];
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
    int bonus =
        least(searcher->search->tuning.history_bonus * depth * depth + 64, HISTORY_LIMIT / 4);
    Signature signature = 0;
    for (int i = 0; i < picker->given; i++) {
        signature = turn_signature(position, turn_given(picker, i));
        int16_t *history = &histories->history[signature];
        int change = i == picker->given - 1 ? bonus : -bonus;
        *history = (int16_t)(*history + change - *history * bonus / HISTORY_LIMIT);
    }
    bool captures = stones_in(turn_given(picker, 0)) < stones_in(position);
    if (captures)
        return;
    histories->killers[ply] = (uint16_t)signature;
    histories->countermoves[searcher->played[ply]] = (uint16_t)signature;
}
