#include "proof/proof.h"

#include "base/numbers.h"

#include <stdlib.h>

bool strategy_add(Strategy *strategy, Choice choice) {
    if (strategy->count == strategy->room) {
        size_t room = strategy->room + strategy->room / 2 + 64;
        Choice *choices = realloc(strategy->choices, room * sizeof *choices);
        if (!choices)
            return false;
        strategy->choices = choices;
        strategy->room = room;
    }
    strategy->choices[strategy->count++] = choice;
    return true;
}

static int compare_choices(const void *first, const void *second) {
    const Choice *a = first;
    const Choice *b = second;
    for (Side side = WHITE; side <= BLACK; side++)
        if (a->stones[side] != b->stones[side])
            return a->stones[side] < b->stones[side] ? -1 : 1;
    return a->earliest != b->earliest ? a->earliest - b->earliest : b->latest - a->latest;
}

void strategy_sort(Strategy *strategy) {
    if (strategy->count == 0)
        return;
    qsort(strategy->choices, strategy->count, sizeof(Choice), compare_choices);
    Choice *last = strategy->choices;
    for (const Choice *next = last + 1; next < strategy->choices + strategy->count; next++)
        if (next->stones[WHITE] != last->stones[WHITE] ||
            next->stones[BLACK] != last->stones[BLACK] || next->latest > last->latest)
            *++last = *next;
    strategy->count = (size_t)(last - strategy->choices) + 1;
}

void proof_free(Proof *proof) {
    for (Side side = WHITE; side <= BLACK; side++)
        free(proof->strategies[side].choices);
    *proof = (Proof){0};
}

const char *goals_name(Goal mover, Goal other) {
    static const char *const NAMES[GOALS][GOALS] = {
        {NULL, "no-win", "loss"}, {"no-loss", "draw"}, {"win"}};
    return NAMES[mover][other];
}

const char *proof_value(const Proof *proof) {
    Side mover = proof->problem.root.side;
    return goals_name(proof->strategies[mover].goal, proof->strategies[other_side(mover)].goal);
}

// A strategy that wins also holds.
static bool serves(const Proof *whole, const Proof *part, Side side) {
    Goal needed = whole->strategies[side].goal;
    return needed != NO_GOAL && part->strategies[side].goal >= needed;
}

bool proof_meets_claim(const Proof *whole, const Proof *part) {
    return serves(whole, part, part->problem.root.side);
}

bool proof_join(Proof *whole, const Proof *part, Error *error) {
    if (!same_game(&whole->problem, &part->problem))
        return FAIL(error, "it is a proof for other rules, or another board");
    whole->endgame_stones = greatest(whole->endgame_stones, part->endgame_stones);
    whole->exact_house_stones = greatest(whole->exact_house_stones, part->exact_house_stones);
    for (Side side = WHITE; side <= BLACK; side++) {
        const Strategy *more = &part->strategies[side];
        for (size_t i = 0; serves(whole, part, side) && i < more->count; i++)
            if (!strategy_add(&whole->strategies[side], more->choices[i]))
                return FAIL(error, OUT_OF_MEMORY);
    }
    return true;
}
