// Numbers for the steps that a board allows, in the order of their text, and for ending a chain.
// Trained networks depend on them, so they must never change.
#pragma once

#include "rules/step.h"

enum { MAX_ACTIONS = 3 * 2 * MAX_LINES + 1, NO_ACTION = -1 };

typedef struct {
    int count;
    int end; // the action that ends a chain, or NO_ACTION if the rules have no chains
    Step steps[MAX_ACTIONS];
    // By the point left, the direction and the capture. A placing has a direction of its own.
    int16_t numbers[RANKS * RANK_STRIDE][DIRECTIONS + 1][WITHDRAWAL + 1];
} Actions;

void actions_list(const Rules *rules, Actions *actions);

static inline int action_of(const Actions *actions, Step step) {
    return actions
        ->numbers[step.from][is_placing(step) ? DIRECTIONS : step.direction][step.capture];
}
