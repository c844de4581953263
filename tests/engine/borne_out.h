// Checks an explanation against the board, by replaying its two lines without the coach's help.
#pragma once

#include "coach/explain.h"
#include "coach/threats.h"
#include "engine/score.h"
#include "game/support.h"
#include "rules/telo.h"

static Game replayed(const Game *before, const BestLine *line, int turns) {
    Game game = game_start(before->rules, game_position(before));
    for (int i = 0; i < least(turns, line->length); i++)
        play_turns(&game, turn_text(&line->turns[i]).text);
    return game;
}

static void assert_counts(LineCounts counts, const Game *line) {
    Side own = line->start.side;
    const Bitboard *left = game_position(line)->stones;
    assert_int_equal(counts.own_left, count_points(left[own]));
    assert_int_equal(counts.enemy_left, count_points(left[other_side(own)]));
    if (is_telo(line->rules)) {
        assert_int_equal(counts.loses + counts.takes, 0);
        return;
    }
    assert_int_equal(counts.loses + counts.own_left, count_points(line->start.stones[own]));
    assert_int_equal(counts.takes + counts.enemy_left,
                     count_points(line->start.stones[other_side(own)]));
}

typedef struct {
    const Rules *rules;
    int count;
} SafeCount;

static void count_safe(const Turn *turn, const Position *after, void *context) {
    (void)turn;
    SafeCount *safe = context;
    safe->count += biggest_haul(safe->rules, after).taken <= 0;
}

static int safe_steps_after(const Game *line) {
    SafeCount safe = {line->rules, 0};
    assert_int_equal(biggest_haul(line->rules, game_position(line)).taken, 0);
    turns_visit(line->rules, game_position(line), count_safe, &safe);
    return safe.count;
}

static void assert_stones_go(const Explanation *why, const Game *played) {
    Side own = played->start.side;
    assert_true(why->stones && !(why->stones & game_position(played)->stones[own]));
    int stood = played->length - (why->reason == NO_SAFE_STEP ? 2 : 1);
    assert_false(why->stones & ~game_position_at(played, stood)->stones[own]);
}

static bool is_true_difference(const Explanation *why, const Game *played, const Game *best) {
    Side own = played->start.side;
    Result result = played->outcome.result;
    int deficit = (why->best.takes - why->best.loses) - (why->played.takes - why->played.loses);
    switch (why->reason) {
    case LEFT_RUN_OPEN:
        assert_stones_go(why, played);
        assert_true(
            has_point(game_position_at(played, 1)->stones[other_side(own)], why->blow.from));
        return why->played.loses > why->best.loses;
    case WENT_TOO_FAR:
        return why->played.takes > why->best.takes;
    case STOPPED_TOO_SOON:
    case MISSED_CAPTURE:
    case MISSED_GAIN:
        return why->played.takes < why->best.takes;
    case FORCED_CAPTURE:
    case NO_SAFE_STEP:
        assert_stones_go(why, played);
        return deficit > 0 &&
               (why->reason == NO_SAFE_STEP) ==
                   (played->turns[played->length - 2].turn.steps[0].capture == QUIET);
    case LOSES_STONES:
        return deficit > 0 && why->played.loses > why->best.loses;
    case LOSES_GAME:
        return result == win_for(other_side(own)) && best->outcome.result != result;
    case MISSED_WIN:
        return best->outcome.result == win_for(own) && result != win_for(own);
    case COUNT_AT_LIMIT:
        return played->outcome.ending == ENDED_STEP_LIMIT && result != win_for(own);
    case CRAMPED:
    case FREES_ENEMY:
        assert_int_equal(why->played.safe_steps, safe_steps_after(played));
        assert_int_equal(why->best.safe_steps, safe_steps_after(best));
        return (game_position(played)->side == own) == (why->reason == CRAMPED) &&
               (why->played.safe_steps < why->best.safe_steps) == (why->reason == CRAMPED);
    case WEAK_POINT:
        return !has_point(STRONG_POINTS, played->turns[0].turn.steps[0].to) &&
               has_point(STRONG_POINTS, why->stop);
    default:
        return result != win_for(own);
    }
}

static void assert_borne_out(const Game *before, const Explanation *why, const BestLine *played,
                             const BestLine *best) {
    assert_true(played->length <= SHOWN_TURNS && best->length <= SHOWN_TURNS);
    Game lines[] = {replayed(before, played, why->turns), replayed(before, best, why->turns),
                    replayed(before, played, SHOWN_TURNS), replayed(before, best, SHOWN_TURNS)};
    assert_counts(why->played, &lines[0]);
    assert_counts(why->best, &lines[1]);
    assert_true(is_true_difference(why, &lines[0], &lines[1]));
    if (why->reason == LOST_ENDING || why->reason == TABLE_DRAW_LET_GO ||
        why->reason == LOST_ON_THE_COUNT)
        assert_true(played->score < -MAX_ESTIMATE && best->score >= -MAX_ESTIMATE);
    if (why->reason == MISSED_ENDING || why->reason == TABLE_WIN_LET_GO ||
        why->reason == COUNT_WIN_LET_GO)
        assert_true(best->score > MAX_ESTIMATE && played->score <= MAX_ESTIMATE);
    if (why->reason == TABLE_WIN_LET_GO || why->reason == COUNT_WIN_LET_GO)
        assert_int_equal(played->score, 0);
    if (why->reason == WIN_TO_LOSS)
        assert_true(best->score > MAX_ESTIMATE && played->score < -MAX_ESTIMATE);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        game_free(&lines[i]);
}
