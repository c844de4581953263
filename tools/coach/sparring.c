#include "coach/sparring.h"

#include "rules/symmetry.h"
#include "streak/opponent.h"

enum { LOOSE_TURNS = 2 };

const Rules *sparring_rules(uint64_t number) {
    return number % 2 ? &TRADITIONAL_RULES : &HOUSE_RULES;
}

Game sparring_game(Master *master, uint64_t number, Bout bout) {
    const Rules *rules = sparring_rules(number);
    Rng rng = {number};
    int levels[2] = {bout.lowest_level +
                     rng_draw(&rng, bout.highest_level - bout.lowest_level + 1)};
    levels[BLACK] = least(greatest(levels[WHITE] + rng_draw(&rng, 3) - 1, bout.lowest_level),
                          bout.highest_level);
    if (rules == &HOUSE_RULES && rng_draw(&rng, 3) == 0)
        levels[BLACK] = STREAK_OPPONENT;
    Opponent opponent = {number, rng_draw(&rng, 8)};
    Game game = game_start(rules, &rules->start);
    for (bool played = true; played && game.outcome.result == UNFINISHED;) {
        // The searching levels would otherwise repeat the same few games.
        int level = game.length < LOOSE_TURNS ? 1 : levels[game_position(&game)->side];
        Rival rival = {master, NULL, &(MasterPlatform){0}, level};
        Turn turn = level == STREAK_OPPONENT
                        ? opponent_turn(opponent, game_position(&game), NULL, &(Cuts){0})
                        : rival_turn(&rival, &game, &(Limits){0}, &rng);
        played = game_play(&game, &turn) && game.length != bout.most_turns;
    }
    return game;
}

Position for_white(const Rules *rules, const Position *position) {
    Symmetry symmetry = position->side == WHITE ? UNCHANGED : HALF_TURN;
    return (Position){{mirrored(position->stones[position->side], symmetry),
                       mirrored(position->stones[other_side(position->side)], symmetry)},
                      WHITE,
                      rules->clock == COUNTS_STEPS ? position->clock : 0};
}
