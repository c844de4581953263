// Forward pruning and reductions. Their numbers are in tuning.h.
#pragma once

#include "engine/search.h"

enum { UNKNOWN = -BEYOND_SCORES };

// In quiescence fewer captures are followed at each ply, down to this depth.
enum { MIN_QUIESCENCE_DEPTH = -4 };

// A position being searched.
typedef struct {
    const Tuning *tuning;
    const Position *position;
    View view;
    Key key;
    Window window;
    int depth;
    int ply;
    bool is_pv; // a PV node: its window is not null
    TTEntry tt_entry;
    int static_eval; // UNKNOWN if a capture is due
} Node;

static inline bool in_quiescence(const Node *node) {
    return node->depth <= 0;
}

static inline bool is_threatened(const Node *node) {
    return (node->view.own & node->view.own_danger) != 0;
}

// For a quiet turn.
static inline bool offers_a_stone(const Node *node, const Position *after) {
    return (after->stones[node->position->side] & node->view.own_danger) != 0;
}

// Reverse futility pruning: the static evaluation is so far above beta that no search is needed.
static inline bool reverse_futility_prunes(const Node *node) {
    const Tuning *tuning = node->tuning;
    int margin = tuning->reverse_futility_margin + tuning->reverse_futility_per_ply * node->depth +
                 tuning->reverse_futility_if_threatened * is_threatened(node);
    return node->depth <= tuning->reverse_futility_depth &&
           node->static_eval - greatest(margin, 0) >= node->window.beta;
}

static inline bool may_be_guessed(const Node *node) {
    return must_capture(&node->view) && node->depth <= node->tuning->guess_depth &&
           stones_in(node->position) >= FEWEST_FOR_GUESS && (!node->is_pv || in_quiescence(node));
}

enum { DOUBT_PARTS = 16 };

// The same for an exchange, on both sides of the window: a bound on the score, if the guess lies
// outside it by enough doubts, or else UNKNOWN. In quiescence it does the work of a stand pat.
static inline int bound_from_guess(const Node *node, Guess guess) {
    const Tuning *tuning = node->tuning;
    int per_ply = in_quiescence(node) ? tuning->doubts_per_quiescence_ply : tuning->doubts_per_ply;
    int margin = guess.doubt * greatest(tuning->doubts + per_ply * node->depth, 0) / DOUBT_PARTS;
    if (guess.score - margin >= node->window.beta && !is_proven(node->window.beta))
        return guess.score - margin;
    if (guess.score + margin <= node->window.alpha && !is_proven(node->window.alpha))
        return guess.score + margin;
    return UNKNOWN;
}

enum { MIN_PROBCUT_DEPTH = 4 };

// ProbCut: a shallow search that passes beta by this much stands for a full one. 0 skips it.
static inline int probcut_margin(const Node *node) {
    bool promising = node->static_eval == UNKNOWN || node->static_eval >= node->window.beta;
    if (node->depth < MIN_PROBCUT_DEPTH || !promising)
        return 0;
    return greatest(node->tuning->probcut_margin + node->tuning->probcut_per_ply * node->depth, 0);
}

static inline int probcut_depth(const Node *node) {
    return least(node->depth * node->tuning->probcut_depth_share / PLY_PARTS, node->depth - 1);
}

// For a node with no entry in the transposition table, which is likely to matter little.
static inline int internal_iterative_reduction(int depth) {
    return depth >= 3 ? depth - 1 : depth;
}

enum { LOG_PARTS = 8 };

// In units of 1 / LOG_PARTS, and straight between the powers of two.
static inline int rough_log2(int number) {
    int whole = 31 - __builtin_clz((unsigned)number);
    return (whole - 1) * LOG_PARTS + (number * LOG_PARTS >> whole);
}

// Here and below, `tried` turns came before this one.
static inline int growing_reduction(int growth, int depth, int tried) {
    return growth * rough_log2(depth) * rough_log2(tried + 1) / (LOG_PARTS * LOG_PARTS);
}

static inline int quiet_reduction(const Node *node, int tried) {
    const Tuning *tuning = node->tuning;
    int shortfall = least(greatest(node->window.alpha - node->static_eval, 0), STONE);
    return tuning->quiet_reduction +
           growing_reduction(tuning->quiet_reduction_growth, node->depth, tried) +
           tuning->more_reduction_below_alpha * shortfall / (STONE / 2) -
           tuning->less_reduction_if_threatened * is_threatened(node);
}

static inline int late_move_reduction(const Node *node, int tried) {
    const Tuning *tuning = node->tuning;
    if (node->depth < 2 || tried < 1 + node->is_pv)
        return 0;
    int reduction =
        must_capture(&node->view)
            ? tuning->capture_reduction +
                  growing_reduction(tuning->capture_reduction_growth, node->depth, tried)
            : quiet_reduction(node, tried);
    reduction -= tuning->less_reduction_on_pv * node->is_pv;
    return least(greatest(reduction / PLY_PARTS, 0), node->depth - 1);
}

// The growths are in units of 1 / GROWTH_PARTS of a turn.
enum { GROWTH_PARTS = 8 };

// Late move pruning: this turn and all after it are too unlikely to be worth their time.
static inline bool late_move_prunes(const Node *node, int tried) {
    const Tuning *tuning = node->tuning;
    if (in_quiescence(node))
        return tried >= greatest(tuning->quiescence_captures + node->depth,
                                 tuning->fewest_quiescence_captures);
    int square = node->depth * node->depth;
    int kept = must_capture(&node->view)
                   ? tuning->captures_kept + tuning->captures_growth * square / GROWTH_PARTS
                   : tuning->quiet_turns_kept + tuning->quiet_turns_growth * square / GROWTH_PARTS;
    return !node->is_pv && tried >= kept;
}

// With fewer, a stone says too little of who is winning.
enum { CROWDED_ENEMIES = 5 };

// Futility pruning: this turn cannot be expected to reach alpha. For captures it is delta pruning.
static inline bool futility_prunes(const Node *node, const Position *after, int tried) {
    const Tuning *tuning = node->tuning;
    int alpha = node->window.alpha;
    if (must_capture(&node->view)) {
        int enemies = count_points(after->stones[after->side]);
        return in_quiescence(node) && enemies >= CROWDED_ENEMIES && !is_proven(alpha) &&
               STONE * (count_points(node->view.own) - enemies) + tuning->delta_margin <= alpha;
    }
    // The evaluation cannot foresee what a sacrifice wins.
    if (node->is_pv || tried < 2 || offers_a_stone(node, after))
        return false;
    int margin = tuning->futility_margin + tuning->futility_per_ply * node->depth;
    return node->depth <= tuning->futility_depth && !is_proven(alpha) &&
           node->static_eval + margin <= alpha;
}
