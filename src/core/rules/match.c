#include "rules/match.h"

// A game from a chosen position neither earns a vela nor pays one.
static bool is_set_up(const Game *game) {
    return !same_position(&game->start, &game->rules->start);
}

MatchScore match_score(MatchScore before, const Game *game, Result result) {
    for (Side side = WHITE; side <= BLACK; side++)
        before.half_points[side] += match_half_points(game->rules, result, side);
    before.velas = game->rules->vela ? before.velas + 1 : 0;
    return before;
}

NextGame match_rematch(MatchScore before, const Game *game, Result result) {
    MatchScore score = match_score(before, game, result);
    return (NextGame){game->rules->vela && !is_set_up(game) ? &TRADITIONAL_RULES : game->rules,
                      .swaps_sides = true,
                      .score.half_points = {score.half_points[BLACK], score.half_points[WHITE]}};
}

NextGame match_vela(MatchScore before, const Game *game, Result result) {
    return (NextGame){is_set_up(game) ? NULL : vela_after(game->rules, result),
                      .score = match_score(before, game, result)};
}

bool match_pays_vela(const Game *game, Result result) {
    return game->rules->vela && !is_set_up(game) && result == win_for(game->rules->eater);
}
