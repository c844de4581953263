// Lead tables. Exact house values depend on the clock, and are too large beyond a few stones. But
// a side that stays ahead at every step wins at any clock, and whether it can is a game with no
// clock at all. In that game the side behind wins by drawing level.
//
// So under house rules a Value is of that game, and no table has level stones.
#pragma once

#include "endgame/index.h"
#include "rules/rules.h"

static inline bool plays_for_lead(const Rules *rules) {
    return rules->clock == COUNTS_STEPS;
}

static inline bool table_exists(const Rules *rules, Material material) {
    return !plays_for_lead(rules) || material.own != material.other;
}

// For a turn that leaves the other side with `left` stones.
static inline bool capture_ends_the_lead(const Rules *rules, Material before, int left) {
    return plays_for_lead(rules) && before.own < before.other && before.own >= left;
}

static inline bool ends_the_lead(const Rules *rules, const Position *before,
                                 const Position *after) {
    Material material = {count_points(before->stones[before->side]),
                         count_points(before->stones[after->side])};
    return capture_ends_the_lead(rules, material, count_points(after->stones[after->side]));
}
