#include "engine/levels.h"

#include "engine/book.h"
#include "engine/weak_play.h"

enum { ADVICE_NODES = 400000, TURNS_BEFORE_A_DRAW = 20, SLIGHT_LEAD = 30 };

// Matches set these, so that each level scores about four points in five against the one below.
static const struct {
    Weakness weakness; // if it does not search
    uint64_t nodes;
    bool uses_book;
    bool uses_tables;
} STRENGTHS[LEVELS] = {
    {.weakness = {2, 25, 50, 40}},
    {.weakness = {2, 10, 30, 25}},
    {.weakness = {2, 3, 14, 12}},
    {.weakness = {3, 0, 9, 9}},
    {.nodes = 125},
    {.nodes = 600, .uses_book = true},
    {.nodes = 10000, .uses_book = true},
    {.nodes = 1000000, .uses_book = true, .uses_tables = true},
};

static BestLine think(const Rival *rival, const Game *game, Limits limits, bool uses_tables) {
    Analysis analysis;
    master_use_tables(rival->master, uses_tables ? rival->tables : NULL);
    master_think(rival->master, game, &limits, rival->host, &analysis);
    return analysis.lines[0];
}

Turn rival_turn(const Rival *rival, const Game *game, const Limits *hurry, Rng *rng) {
    int place = rival->level - 1;
    if (STRENGTHS[place].nodes == 0)
        return weak_turn(STRENGTHS[place].weakness, game->rules, game_position(game), rng);
    Turn turn;
    if (STRENGTHS[place].uses_book && book_turn(game->rules, game_position(game), rng, &turn))
        return turn;
    // A weaker level must not profit by what a hint or its last search left behind.
    if (!STRENGTHS[place].uses_tables)
        master_forget(rival->master);
    Limits limits = {.nodes = STRENGTHS[place].nodes,
                     .most_ms = hurry->most_ms,
                     .hurry = true,
                     .stop = hurry->stop};
    return think(rival, game, limits, STRENGTHS[place].uses_tables).turns[0];
}

bool rival_accepts_draw(const Rival *rival, const Game *game, Side side) {
    int score = think(rival, game, (Limits){.nodes = ADVICE_NODES}, true).score;
    score = game_position(game)->side == side ? score : -score;
    return score < (game->length >= TURNS_BEFORE_A_DRAW ? SLIGHT_LEAD : -2 * STONE);
}

Turn rival_hint(const Rival *rival, const Game *game) {
    return think(rival, game, (Limits){.nodes = ADVICE_NODES, .hurry = true}, true).turns[0];
}
