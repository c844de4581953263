// Rule sets and positions. A rule set is constant data that the generators read.
#pragma once

#include "rules/board.h"

#include <stddef.h>

typedef enum { WHITE, BLACK } Side;

enum { MAX_STONES = 22, HOUSE_STEP_LIMIT = 300, STONES_AFTER_VELA = 5 };

// The board between two turns. A small value: copy it freely.
typedef struct {
    Bitboard stones[2];
    Side side;
    int clock;
} Position;

// Which directions a chain may not take next.
typedef enum { CLOSES_LAST_DIRECTION, CLOSES_USED_DIRECTIONS } ChainRule;

typedef enum {
    COUNTS_STEPS,      // at the limit, even inside a chain, more stones wins
    COUNTS_QUIET_TURNS // a draw at the limit, or when a position stands a third time
} ClockRule;

typedef struct Play Play;

extern const Play FANORONA_PLAY, TELO_PLAY;

typedef struct {
    const char *name;    // as in --rules
    const char *variant; // as in a record's Variant tag
    const Play *play;
    int files;
    Bitboard points;
    Position start;
    ChainRule chain;
    ClockRule clock;
    int clock_limit;
    bool vela; // a handicap game, in which the loser of the last is the eater
    Side eater;
} Rules;

extern const Rules HOUSE_RULES;
extern const Rules TRADITIONAL_RULES;
extern const Rules DIMY_RULES;
extern const Rules TELO_RULES;
extern const Rules VELA_RULES[2]; // by the eater

// The rule sets in order, then NULL.
const Rules *rules_at(size_t index);

// Finds a rule set by its name or its variant, in any letter case. NULL if there is none.
const Rules *rules_named(const char *name);

static inline Side other_side(Side side) {
    return side == WHITE ? BLACK : WHITE;
}

static inline const Rules *vela_rules(Side eater) {
    return &VELA_RULES[eater];
}

// While this holds, the eater takes one stone a turn and the other side takes none.
static inline bool under_handicap(const Rules *rules, const Position *position) {
    return rules->vela &&
           count_points(position->stones[other_side(rules->eater)]) > STONES_AFTER_VELA;
}

static inline int stones_in(const Position *position) {
    return count_points(position->stones[WHITE] | position->stones[BLACK]);
}

static inline int stone_lead(const Position *position, Side side) {
    return count_points(position->stones[side]) - count_points(position->stones[other_side(side)]);
}

static inline Bitboard empty_points(const Rules *rules, const Position *position) {
    return rules->points & ~position->stones[WHITE] & ~position->stones[BLACK];
}

static inline bool same_board_and_side(const Position *a, const Position *b) {
    return a->stones[WHITE] == b->stones[WHITE] && a->stones[BLACK] == b->stones[BLACK] &&
           a->side == b->side;
}

static inline bool same_position(const Position *a, const Position *b) {
    return same_board_and_side(a, b) && a->clock == b->clock;
}
