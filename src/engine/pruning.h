// Forward pruning and reductions. Matches set these numbers, and only a match should change one.
#pragma once

#include "engine/search.h"

enum { UNKNOWN = -BEYOND_SCORES };

// In quiescence fewer captures are followed at each ply, down to this depth.
enum { MIN_QUIESCENCE_DEPTH = -4 };

// A position being searched.
typedef struct {
    const Position *position;
    View view;
    Key key;
    Window window;
    int depth;
    int ply;
    bool is_pv; // a PV node: its window is not null
    TTEntry tt_entry;
    int static_eval; // UNKNOWN at a PV node, or if a capture is due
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
    return node->depth <= 6 && node->static_eval - 30 * node->depth >= node->window.beta &&
           !is_threatened(node);
}

// ProbCut: a shallow search that passes beta by this much stands for a full one. 0 skips it.
static inline int probcut_margin(const Node *node) {
    bool promising = node->static_eval == UNKNOWN || node->static_eval >= node->window.beta;
    return node->depth >= 4 && promising ? 10 + 10 * node->depth : 0;
}

static inline int probcut_depth(const Node *node) {
    return node->depth * 2 / 5;
}

// For a node with no entry in the transposition table, which is likely to matter little.
static inline int internal_iterative_reduction(int depth) {
    return depth >= 3 ? depth - 1 : depth;
}

static inline int floor_log2(int number) {
    return 31 - __builtin_clz((unsigned)number);
}

// Here and below, `tried` turns came before this one.
static inline int late_move_reduction(const Node *node, int tried) {
    if (node->depth < 2 || tried < 1 + node->is_pv)
        return 0;
    int plies = (8 + 6 * floor_log2(node->depth) * floor_log2(tried + 1)) / 16 - node->is_pv;
    plies -= !must_capture(&node->view) && is_threatened(node);
    plies += node->static_eval != UNKNOWN && node->static_eval < node->window.alpha - 30;
    return least(greatest(plies, 0), node->depth - 1);
}

// Late move pruning: this turn and all after it are too unlikely to be worth their time.
static inline bool late_move_prunes(const Node *node, int tried) {
    if (in_quiescence(node))
        return tried >= greatest(6 + node->depth, 3);
    int square = node->depth * node->depth;
    return !node->is_pv && tried >= (must_capture(&node->view) ? 8 + 2 * square : 4 + 4 * square);
}

// Futility pruning: this turn cannot be expected to reach alpha. For captures it is delta pruning.
static inline bool futility_prunes(const Node *node, const Position *after, int tried) {
    int alpha = node->window.alpha;
    if (must_capture(&node->view)) {
        // On a crowded board stones outweigh all else, so a capture must take enough of them.
        int enemies = count_points(after->stones[after->side]);
        return in_quiescence(node) && enemies >= 5 && !is_proven(alpha) &&
               STONE * (count_points(node->view.own) - enemies + 1) <= alpha;
    }
    if (node->is_pv || tried < 2)
        return false;
    if (offers_a_stone(node, after))
        return node->depth <= 1;
    return node->depth <= 2 && !is_proven(alpha) && node->static_eval + 40 * node->depth <= alpha;
}
