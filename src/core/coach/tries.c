#include "coach/tries.h"

#include "coach/lines.h"
#include "coach/review.h"

static bool correct(Master *master, const Game *game, Correction *correction) {
    const Game before = game_until(game, game->length - 1);
    return lines_explain(master, &before, &correction->played, &correction->best,
                         &correction->explanation);
}

bool correct_puzzle_try(Master *master, const Puzzle *puzzle, const Game *game,
                        Correction *correction) {
    int index = game->length - 1;
    const Position last_asked = puzzle_position(puzzle, puzzle->length - 1);
    const Game ending = game_start(puzzle->rules, &last_asked);
    BestLine *best = &correction->best;
    if (!line_after_turn(master, &ending, &puzzle->turns[puzzle->length - 1], REVIEW_NODES, best))
        return false;
    for (int i = puzzle->length - 2; i >= index; i--)
        *best = line_joined(&puzzle->turns[i], best);
    correction->played = line_after_last_turn(master, game, SECOND_LOOK_NODES);
    correction->good = winning_chances(game->rules, correction->played.score) > EVEN;
    return correct(master, game, correction);
}

static bool ends_as(const Game *game, const Turn *turn) {
    Position after = position_after(game->rules, game_position_at(game, game->length - 1), turn);
    return same_position(&after, game_position(game));
}

bool judge_second_try(Master *master, const Mistake *mistake, const Game *game, Mark *mark,
                      Correction *correction) {
    // The review has judged its two turns, and another search must not contradict it.
    *mark = SOLVED;
    if (ends_as(game, &mistake->best))
        return true;
    correction->played = line_after_last_turn(master, game, SECOND_LOOK_NODES);
    int chances = ends_as(game, &mistake->played)
                      ? mistake->chances
                      : winning_chances(game->rules, correction->played.score);
    Grade grade = grade_of_drop(mistake->best_chances - chances);
    if (grade == SOUND)
        return true;
    *mark = WRONG;
    correction->good = grade == INACCURACY && chances - mistake->chances >= GRADE_DROP;
    const Game before = game_until(game, game->length - 1);
    return line_after_turn(master, &before, &mistake->best, SECOND_LOOK_NODES, &correction->best) &&
           correct(master, game, correction);
}
