#include "solver/children.h"

#include "base/numbers.h"
#include "rules/generator.h"
#include "solver/leaves.h"

#include <stdlib.h>

Position least_image(const Rules *rules, const Position *position) {
    int corner = __builtin_ctzll(rules->points);
    int sideways = MAX_FILES - rules->files - 2 * point_file((Point)corner);
    int down = __builtin_clzll(rules->points) - __builtin_clzll(FULL_BOARD) - corner - sideways;
    Position least = *position;
#pragma GCC unroll 3
    for (Symmetry symmetry = FILES_SWAPPED; symmetry < SYMMETRIES; symmetry++) {
        int shift =
            (symmetry & FILES_SWAPPED ? sideways : 0) + (symmetry & RANKS_SWAPPED ? down : 0);
        Bitboard white = mirrored(position->stones[WHITE], symmetry) >> shift;
        Bitboard black = mirrored(position->stones[BLACK], symmetry) >> shift;
        bool less = (white < least.stones[WHITE]) |
                    ((white == least.stones[WHITE]) & (black < least.stones[BLACK]));
        least.stones[WHITE] = less ? white : least.stones[WHITE];
        least.stones[BLACK] = less ? black : least.stones[BLACK];
    }
    return least;
}

static bool make_room(Children *children) {
    int room = 2 * children->room + 64;
    Child *at = realloc(children->at, (size_t)room * sizeof *at);
    children->at = at ? at : children->at;
    Position *after = realloc(children->after, (size_t)room * sizeof *after);
    children->after = after ? after : children->after;
    children->room = at && after ? room : children->room;
    children->count = 0;
    return at && after;
}

bool children_list(const Rules *rules, const Position *position, Children *children) {
    Position before = *position;
    before.clock = greatest(position->clock, 0);
    // A list that is full may have been cut short.
    while (children->room == 0 ||
           (children->count = turns_generate(best_instructions(), rules, &before, children->after,
                                             children->room)) == children->room)
        if (!make_room(children))
            return false;
    for (int i = 0; i < children->count; i++) {
        const Position *after = &children->after[i];
        Child *child = &children->at[i];
        *child = (Child){least_image(rules, after),
                         .ticks = (uint8_t)(after->clock ? after->clock - before.clock : 0)};
        if (position->clock == ANY_CLOCK || after->clock == 0)
            child->position.clock = ANY_CLOCK;
    }
    return true;
}

void children_free(Children *children) {
    free(children->at);
    free(children->after);
    *children = (Children){0};
}

const Child *children_probe_leaves(const Claim *claim, const Position *position,
                                   Children *children) {
    float decisive = position->side == claim->prover ? PROVED : REFUTED;
    // Longer chains come later, and are likelier to decide.
    for (int i = children->count; i-- > 0;) {
        Child *child = &children->at[i];
        child->is_leaf = leaf_status(claim, &child->position, &child->status);
        if (child->is_leaf && child->status.cost == decisive)
            return child;
    }
    return NULL;
}

int room_through(const Claim *claim, const Position *position, const Child *child) {
    if (position->clock != ANY_CLOCK ||
        (child->status.room == 0 && is_safe_at_the_limit(claim, position)))
        return 0;
    return child->ticks == 0 ? 1 : child->ticks + child->status.room;
}
