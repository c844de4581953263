#include "rules/turn_number.h"

typedef struct {
    uint32_t passed;
    uint32_t number;
    Turn turn; // of length 0 until it is found
    Position after;
} Roll;

static void keep_if_it_arrives(const Turn *turn, const Position *after, void *context) {
    Roll *roll = context;
    if (same_position(after, &roll->after) &&
        (roll->turn.length == 0 || turn->length < roll->turn.length)) {
        roll->turn = *turn;
        roll->number = roll->passed;
    }
    roll->passed++;
}

int turn_number(const Rules *rules, const Position *before, const Position *after) {
    Roll roll = {.after = *after};
    turns_visit_in_order(rules, before, keep_if_it_arrives, &roll);
    return roll.turn.length > 0 ? (int)roll.number : -1;
}

static void keep_if_numbered(const Turn *turn, const Position *after, void *context) {
    Roll *roll = context;
    if (roll->passed++ == roll->number) {
        roll->turn = *turn;
        roll->after = *after;
    }
}

bool numbered_turn(const Rules *rules, const Position *before, uint32_t number, Turn *turn,
                   Position *after) {
    Roll roll = {.number = number};
    turns_visit_in_order(rules, before, keep_if_numbered, &roll);
    *turn = roll.turn;
    *after = roll.after;
    return turn->length > 0;
}
