// What the search leaves out, or looks at less deeply. Matches set these numbers, and only a match
// should change one.
#pragma once

#include "engine/searcher.h"

enum { UNKNOWN = -BEYOND_SCORES };

// Past the nominal depth fewer captures are followed at each ply, down to this depth.
enum { THINNEST = -4 };

// A position being searched.
typedef struct {
    const Position *position;
    View view;
    Key key;
    Window window;
    int depth;
    int ply;
    bool wide; // on a line that may turn out to be the best
    Finding found;
    int estimate; // UNKNOWN if the node is wide, or a capture is due
} Node;

static inline bool is_threatened(const Node *node) {
    return (node->view.own & node->view.own_danger) != 0;
}

// For a quiet turn.
static inline bool offers_a_stone(const Node *node, const Position *after) {
    return (after->stones[node->position->side] & node->view.own_danger) != 0;
}

static inline bool stands_well_above_beta(const Node *node) {
    return node->depth <= 6 && node->estimate - 30 * node->depth >= node->window.beta &&
           !is_threatened(node);
}

// By how much a shallow search must pass beta to stand for a full one. 0 if it is not worth trying.
static inline int shallow_margin(const Node *node) {
    bool promising = node->estimate == UNKNOWN || node->estimate >= node->window.beta;
    return node->depth >= 4 && promising ? 10 + 10 * node->depth : 0;
}

static inline int shallow_depth(const Node *node) {
    return node->depth * 2 / 5;
}

// A node that no earlier search thought worth keeping is likely to matter little.
static inline int depth_for_new_node(int depth) {
    return depth >= 3 ? depth - 1 : depth;
}

static inline int floor_log2(int number) {
    return 31 - __builtin_clz((unsigned)number);
}

// Here and below, `tried` turns came before this one.
static inline int reduction(const Node *node, int tried) {
    if (node->depth < 2 || tried < 1 + node->wide)
        return 0;
    int plies = (8 + 6 * floor_log2(node->depth) * floor_log2(tried + 1)) / 16 - node->wide;
    plies -= !must_capture(&node->view) && is_threatened(node);
    plies += node->estimate != UNKNOWN && node->estimate < node->window.alpha - 30;
    return least(greatest(plies, 0), node->depth - 1);
}

// Whether this turn and all after it are too unlikely to be worth their time.
static inline bool has_tried_enough(const Node *node, int tried) {
    if (node->depth <= 0)
        return tried >= greatest(6 + node->depth, 3);
    int square = node->depth * node->depth;
    return !node->wide && tried >= (must_capture(&node->view) ? 8 + 2 * square : 4 + 4 * square);
}

static inline bool is_hopeless(const Node *node, const Position *after, int tried) {
    int alpha = node->window.alpha;
    if (must_capture(&node->view)) {
        // On a crowded board stones outweigh all else, so a capture must take enough of them.
        int enemies = count_points(after->stones[after->side]);
        return node->depth <= 0 && enemies >= 5 && !is_proven(alpha) &&
               STONE * (count_points(node->view.own) - enemies + 1) <= alpha;
    }
    if (node->wide || tried < 2)
        return false;
    if (offers_a_stone(node, after))
        return node->depth <= 1;
    return node->depth <= 2 && !is_proven(alpha) && node->estimate + 40 * node->depth <= alpha;
}
