// Calls that review a game a turn at a time, so that a worker can report each and be stopped.
#include "coach/review.h"
#include "coach/tries.h"
#include "notation/game_text.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "wasm/describe.h"
#include "wasm/line.h"
#include "wasm/thinker.h"

static void describe_verdict(Text *out, const Verdict *verdict) {
    json_open(out, "verdict", '{');
    describe_side(out, "side", verdict->side);
    json_text(out, "grade", grade_name(verdict->grade));
    json_text(out, "mark", grade_mark(verdict->grade));
    json_number(out, "bestChances", verdict->best_chances);
    json_number(out, "chances", verdict->chances);
    json_number(out, "whiteChances",
                verdict->side == WHITE ? verdict->chances : CERTAIN - verdict->chances);
    json_flag(out, "forced", verdict->forced);
    json_flag(out, "exact", verdict->exact);
    if (verdict->grade != SOUND)
        describe_fault(out, &verdict->explanation, &verdict->played, &verdict->best);
    text_append(out, "}");
}

static void describe_figure(Text *out, const char *key, int figure) {
    if (figure != NO_FIGURE)
        json_number(out, key, figure);
}

static void describe_summary(Text *out, const Summary *summary, Result result) {
    json_open(out, "summary", '{');
    describe_figure(out, "turningPoint", summary_turning_point(summary, result));
    for (Side side = WHITE; side <= BLACK; side++) {
        json_open(out, side_key(side), '{');
        describe_figure(out, "accuracy", summary_accuracy(summary, side));
        for (Grade grade = INACCURACY; grade < GRADES; grade++)
            json_number(out, grade_name(grade), summary->sides[side].grades[grade]);
        text_append(out, "}");
    }
    text_append(out, "}");
}

static bool has_a_turn(const Game *game, Error *error) {
    return game->length > 0 || FAIL(error, "no turn has been played");
}

// Judges one turn of the line. Call it for each, from the last back to the first: every verdict
// builds on the one before, and the summary runs on.
EXPORT(reviewTurn, ReviewedTurn)
const char *call_review_turn(TEXT(Line) line, TEXT(Result) result_name, int index) {
    static Summary summary;
    static Verdict verdict;
    Game game;
    Error error = {.message = OUT_OF_MEMORY};
    Result result = UNFINISHED;
    result_read(result_name, &result);
    if (!thinker_replay(line, &game, &error) || !has_a_turn(&game, &error))
        return conclude(&game, false, &error);
    bool begins = index == game.length - 1;
    if (!begins && (index < 0 || index >= game.length || index != verdict.index - 1))
        return conclude(&game, FAIL(&error, "a review goes back one turn at a time"), &error);
    if (begins) {
        summary = (Summary){0};
        master_forget(thinker.master);
    }
    master_use_tables(thinker.master, thinker.tables);
    if (!review_turn_before(thinker.master, &game, begins ? NULL : &verdict, &verdict))
        return conclude(&game, false, &error);
    summary_add(&summary, &verdict);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    describe_verdict(out, &verdict);
    describe_summary(out, &summary, result);
    text_append(out, "}");
    return conclude(&game, true, &error);
}

// Judges the line's last turn as a second try at a mistake, given what the review found there.
EXPORT(judgeTry, Marking)
const char *call_judge_try(TEXT(Line) line, const char *best, int best_chances, const char *played,
                           int chances) {
    Game game;
    Error error = {.message = OUT_OF_MEMORY};
    if (!thinker_replay(line, &game, &error) || !has_a_turn(&game, &error))
        return conclude(&game, false, &error);
    const Position *before = game_position_at(&game, game.length - 1);
    Mistake mistake = {.best_chances = best_chances, .chances = chances};
    Marking marking = {0};
    Correction correction;
    master_use_tables(thinker.master, thinker.tables);
    bool done = turn_read(game.rules, before, best, &mistake.best, &error) &&
                turn_read(game.rules, before, played, &mistake.played, &error) &&
                judge_second_try(thinker.master, &mistake, &game, &marking.mark, &correction);
    if (done)
        describe_marking(answer_begin(), &marking, marking.mark == WRONG ? &correction : NULL);
    return conclude(&game, done, &error);
}
