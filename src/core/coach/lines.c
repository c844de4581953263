#include "coach/lines.h"

#include "engine/score.h"

// A principal variation is often short, and its last turns are little better than guesses.
enum { GUESSED_TURNS = 2, EXTENDING_NODES = 2500, TURNS_PER_EXTENSION = 2 };

static BestLine think(Master *master, const Game *game, const Limits *limits) {
    Analysis analysis;
    master_think(master, game, limits, &(MasterPlatform){0}, &analysis);
    BestLine line = analysis.lines[0];
    if (!is_proven(line.score))
        line.length = greatest(line.length - GUESSED_TURNS, 1);
    return line;
}

BestLine line_joined(const Turn *turn, const BestLine *onward) {
    BestLine line = {.score = -onward->score, .length = 1, .turns = {*turn}};
    // The end is a turn further off.
    if (ends_in_sight(line.score))
        line.score += line.score > 0 ? -1 : 1;
    for (int i = 0; i < onward->length && line.length < MAX_LINE_TURNS; i++)
        line.turns[line.length++] = onward->turns[i];
    return line;
}

BestLine line_after_last_turn(Master *master, const Game *game, uint64_t nodes) {
    Result result = game->outcome.result;
    BestLine onward = result == UNFINISHED
                          ? think(master, game, &(Limits){.nodes = nodes})
                          : (BestLine){.score = result_score(result, game_position(game)->side, 0)};
    return line_joined(&game->turns[game->length - 1].turn, &onward);
}

bool line_after_turn(Master *master, const Game *game, const Turn *turn, uint64_t nodes,
                     BestLine *line) {
    Game onward;
    if (!game_copy(game, 1, &onward))
        return false;
    bool played = game_play(&onward, turn);
    if (played)
        *line = line_after_last_turn(master, &onward, nodes);
    game_free(&onward);
    return played;
}

// Makes the line STUDIED_TURNS long, or else ends it where the game does.
static bool extend(Master *master, const Game *game, BestLine *line) {
    Game onward;
    if (!game_copy(game, STUDIED_TURNS, &onward))
        return false;
    bool played = true;
    int turns = 0;
    for (; played && turns < STUDIED_TURNS && onward.outcome.result == UNFINISHED; turns++) {
        if (turns == line->length) {
            BestLine more =
                think(master, &onward, &(Limits){.nodes = EXTENDING_NODES, .hurry = true});
            for (int i = 0; i < least(more.length, TURNS_PER_EXTENSION); i++)
                line->turns[line->length++] = more.turns[i];
        }
        played = game_play(&onward, &line->turns[turns]);
    }
    line->length = turns;
    game_free(&onward);
    return played;
}

bool lines_explain(Master *master, const Game *game, BestLine *played, BestLine *best,
                   Explanation *explanation) {
    Analysis glance;
    master_think(master, game, &(Limits){.depth = 1}, &(MasterPlatform){0}, &glance);
    if (!extend(master, game, played) || !extend(master, game, best))
        return false;
    *explanation = explain(game->rules, game_position(game), played, best, glance.exact);
    return true;
}
