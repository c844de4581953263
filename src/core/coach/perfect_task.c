#include "coach/perfect_task.h"

#include "coach/lines.h"
#include "engine/score.h"

bool perfect_line(Master *master, const Game *game, BestLine *line) {
    Analysis analysis;
    master_think(master, game, &(Limits){.depth = 1}, &(MasterPlatform){0}, &analysis);
    if (analysis.exact)
        *line = analysis.lines[0];
    return analysis.exact;
}

// The game's last turn and perfect play after it, scored for whoever played it.
static bool perfect_line_played(Master *master, const Game *game, BestLine *played) {
    Result result = game->outcome.result;
    BestLine onward = {.score = result_score(result, game_position(game)->side, 0)};
    if (result == UNFINISHED && !perfect_line(master, game, &onward))
        return false;
    *played = line_joined(&game->turns[game->length - 1].turn, &onward);
    return true;
}

static bool ends_by_reply(const Game *game, const BestLine *played) {
    if (played->length < 2)
        return true;
    Position after = position_after(game->rules, game_position(game), &played->turns[1]);
    return position_outcome(game->rules, &after).result != UNFINISHED ||
           game_would_repeat(game, &after);
}

bool perfect_task_mark(Master *master, const Task *task, const Game *game, Marking *marking,
                       Correction *correction) {
    BestLine played;
    if (!perfect_line_played(master, game, &played))
        return false;
    if (task->goal == CONVERT ? played.score > 0 : played.score >= 0) {
        bool has_lasted = task->goal == HOLD_FOR && (game->length + 1) / 2 >= task->amount;
        *marking =
            (Marking){.mark = has_lasted || ends_by_reply(game, &played) ? SOLVED : RIGHT_SO_FAR};
        if (played.length > 1 && !has_lasted)
            marking->reply = played.turns[1];
        return true;
    }
    const Game before = game_until(game, game->length - 1);
    *marking = (Marking){.mark = WRONG};
    *correction = (Correction){.played = played};
    return perfect_line(master, &before, &correction->best) &&
           lines_explain(master, &before, &correction->played, &correction->best,
                         &correction->explanation);
}
