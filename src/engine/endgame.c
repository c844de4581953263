#include "engine/endgame.h"

static int score_of(const Rules *rules, const RatedTurn *turn) {
    Wdl wdl = value_wdl(turn->value);
    if (wdl == WON && position_outcome(rules, &turn->after).result != UNFINISHED)
        return WIN - 1;
    return wdl * (TABLE_WIN - value_distance(turn->value));
}

// A win or a loss is followed as both sides would play it. A draw leads nowhere.
static void follow(const Tables *tables, const Game *game, RatedTurn first, BestLine *line) {
    line->score = score_of(game->rules, &first);
    line->length = 1;
    turn_between(game->rules, game_position(game), &first.after, &line->turns[0]);
    RatedTurns rated;
    for (Position position = first.after;
         first.value != DRAW_VALUE && line->length < MAX_LINE_TURNS;
         position = rated.turns[0].after) {
        Game onward = game_start(game->rules, &position);
        if (!tables_rate_turns(tables, &onward, &rated))
            break;
        turn_between(game->rules, &position, &rated.turns[0].after, &line->turns[line->length++]);
    }
}

bool endgame_analyse(const Tables *tables, const Game *game, int lines, Analysis *analysis) {
    RatedTurns rated;
    if (!tables_rate_turns(tables, game, &rated))
        return false;
    analysis->exact = true;
    analysis->depth = 1;
    analysis->count = least(least(greatest(lines, 1), MAX_BEST_LINES), rated.count);
    for (int i = 0; i < analysis->count; i++)
        follow(tables, game, rated.turns[i], &analysis->lines[i]);
    return true;
}
