#include "engine/vela.h"

#include "engine/move_picker.h"

enum { PER_STONE_IN_REACH = 20, PER_STONE_NEARBY = 5 };

static int evaluate_for_eater(const Rules *rules, const Position *position) {
    Bitboard eaters = position->stones[rules->eater];
    Bitboard food = position->stones[other_side(rules->eater)];
    Bitboard empty = empty_points(rules, position);
    Bitboard reach = points_in_reach(eaters, empty);
    // The stones that have yet to be eaten are as good as gone.
    return STONE * (count_points(eaters) - STONES_AFTER_VELA) +
           PER_STONE_IN_REACH * count_points(food & reach) +
           PER_STONE_NEARBY * count_points(beside(food, empty & reach));
}

int search_vela(Searcher *searcher, const Position *position, Window window, int depth, int ply) {
    const Search *search = searcher->search;
    if (depth <= 0 || ply >= MAX_PLY - 1)
        return (position->side == search->rules->eater ? 1 : -1) *
               evaluate_for_eater(search->rules, position);
    // The rules of the handicap tell the colours apart.
    Key key = position_key(position) + 1 + position->side;
    TTEntry best = {UPPER_BOUND, -BEYOND_SCORES, 0, tt_probe(search->tt, key).best};
    View view = view_of(search->rules, position);
    MovePicker picker = picker_open(searcher, position, &view, best.best, ply);
    for (const Position *after = NULL;
         best.score < window.beta && (after = picker_next(&picker));) {
        int score = -search_position(searcher, after, for_other_side(window), depth - 1, ply + 1);
        if (searcher->stopped)
            break;
        best.score = greatest(best.score, score);
        if (score > window.alpha) {
            window.alpha = score;
            best.best = turn_signature(position, after);
            pv_update(&searcher->pvs[ply], after, &searcher->pvs[ply + 1]);
        }
    }
    picker_close(searcher, &picker);
    // Only the turn is read back.
    tt_store(search->tt, key, best);
    return best.score;
}
