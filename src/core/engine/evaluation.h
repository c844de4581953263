// Static evaluation by hand, and the view of a position that it shares with the network.
#pragma once

#include "rules/capture.h"

// A position as the side to move sees it, with the points at which each side could be taken.
typedef struct {
    Bitboard own;
    Bitboard enemies;
    Bitboard empty;
    Bitboard own_danger;   // where the enemy could take a stone, were it to move
    Bitboard enemy_danger; // where the side to move can take one
} View;

ALWAYS_INLINE View view_of(const Rules *rules, const Position *position) {
    View view = {.own = position->stones[position->side],
                 .enemies = position->stones[other_side(position->side)],
                 .empty = empty_points(rules, position)};
    // As a loop, both sides are worked out at once in a vector.
    Bitboard attackers[2] = {view.enemies, view.own};
    Bitboard danger[2];
    for (int i = 0; i < 2; i++)
        danger[i] = points_in_reach(attackers[i], view.empty);
    view.own_danger = danger[0];
    view.enemy_danger = danger[1];
    return view;
}

ALWAYS_INLINE bool must_capture(const View *view) {
    return (view->enemies & view->enemy_danger) != 0;
}

ALWAYS_INLINE int lead_of(const View *view) {
    return count_points(view->own) - count_points(view->enemies);
}

// It serves rule sets that have no network, plays the first games that a network learns from, and
// is the standard that a network must beat.
int handwritten_score(const View *view);

// For the side to move, while a vela's handicap lasts.
int vela_score(const Rules *rules, const Position *position);
