#include "rules/rules.h"

#include "base/text.h"

const Rules HOUSE_RULES = {
    .name = "house",
    .variant = "House",
    .play = &FANORONA_PLAY,
    .files = MAX_FILES,
    .points = FULL_BOARD,
    .start.stones = {BITBOARD(0x1FF, 0x1FF, 0x145, 0, 0), BITBOARD(0, 0, 0x0AA, 0x1FF, 0x1FF)},
    .chain = CLOSES_USED_DIRECTIONS,
    .clock = COUNTS_STEPS,
    .clock_limit = HOUSE_STEP_LIMIT,
};

#define TRADITIONAL_PLAY                                                                           \
    .variant = "Fanoron-Tsivy", .play = &FANORONA_PLAY, .files = MAX_FILES, .points = FULL_BOARD,  \
    .start.stones = {BITBOARD(0x1FF, 0x1FF, 0x14A, 0, 0), BITBOARD(0, 0, 0x0A5, 0x1FF, 0x1FF)},    \
    .chain = CLOSES_LAST_DIRECTION, .clock = COUNTS_QUIET_TURNS, .clock_limit = 100

const Rules TRADITIONAL_RULES = {.name = "traditional", TRADITIONAL_PLAY};

const Rules VELA_RULES[2] = {
    {.name = "vela-white", TRADITIONAL_PLAY, .start.side = WHITE, .vela = true, .eater = WHITE},
    {.name = "vela-black", TRADITIONAL_PLAY, .start.side = BLACK, .vela = true, .eater = BLACK},
};

const Rules DIMY_RULES = {
    .name = "dimy",
    .variant = "Fanoron-Dimy",
    .play = &FANORONA_PLAY,
    .files = 5,
    .points = BITBOARD(0x1F, 0x1F, 0x1F, 0x1F, 0x1F),
    .start.stones = {BITBOARD(0x1F, 0x1F, 0x12, 0, 0), BITBOARD(0, 0, 0x09, 0x1F, 0x1F)},
    .chain = CLOSES_LAST_DIRECTION,
    .clock = COUNTS_QUIET_TURNS,
    .clock_limit = 100,
};

const Rules TELO_RULES = {
    .name = "telo",
    .variant = "Fanoron-Telo",
    .play = &TELO_PLAY,
    .files = 3,
    .points = BITBOARD(7, 7, 7, 0, 0),
    .clock = COUNTS_QUIET_TURNS,
    .clock_limit = 100,
};

const Rules *rules_at(size_t index) {
    static const Rules *const ALL[] = {&HOUSE_RULES,       &TRADITIONAL_RULES, &DIMY_RULES,
                                       &VELA_RULES[WHITE], &VELA_RULES[BLACK], &TELO_RULES};
    return index < COUNT_OF(ALL) ? ALL[index] : NULL;
}

const Rules *rules_named(const char *name) {
    const Rules *rules = NULL;
    for (size_t i = 0; (rules = rules_at(i)); i++)
        if (same_word(name, rules->name) || same_word(name, rules->variant))
            break;
    return rules;
}
