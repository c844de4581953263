// Calls that review a game a turn at a time, so that a worker can report each and be stopped.
#include "coach/commentary.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "wasm/describe.h"
#include "wasm/line.h"
#include "wasm/names.h"
#include "wasm/thinker.h"

static void describe_turns(Text *out, const char *key, const BestLine *line) {
    json_open(out, key, '[');
    for (int i = 0; i < least(line->length, SHOWN_TURNS); i++)
        json_text(out, NULL, turn_text(&line->turns[i]).text);
    text_append(out, "]");
}

static void describe_fault(Text *out, const Verdict *verdict) {
    const Explanation *why = &verdict->explanation;
    const Turn *best = &verdict->best.turns[0];
    json_open(out, "fault", '{');
    json_text(out, "reason", reason_name(why->reason));
    json_number(out, "playedTakes", why->played_takes);
    json_number(out, "bestTakes", why->best_takes);
    json_number(out, "replyTakes", why->reply_takes);
    json_text(out, "stop", point_text(best->steps[best->length - 1].to).text);
    json_text(out, "from", point_text(why->blow.from).text);
    json_text(out, "to", point_text(why->blow.to).text);
    json_text(out, "way", CAPTURE_NAMES[why->blow.capture == APPROACH ? APPROACH : WITHDRAWAL]);
    describe_points(out, "run", why->run, 0);
    describe_turns(out, "line", &verdict->played);
    describe_turns(out, "bestLine", &verdict->best);
    text_append(out, "}");
}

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
        describe_fault(out, verdict);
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

// Judges the line's last turn. Call it for each turn in order: the summary runs on from the first.
EXPORT(reviewTurn, ReviewedTurn)
const char *call_review_turn(TEXT(Line) line, TEXT(Result) result_name) {
    static Summary summary;
    static Verdict verdict;
    Game game;
    Error error = {.message = OUT_OF_MEMORY};
    Result result = UNFINISHED;
    result_read(result_name, &result);
    if (!thinker_replay(line, &game, &error) || !has_a_turn(&game, &error))
        return conclude(&game, false, &error);
    if (game.length == 1) {
        summary = (Summary){0};
        master_forget(thinker.master);
    }
    master_use_tables(thinker.master, thinker.tables);
    if (!review_turn(thinker.master, &game, game.length - 1, &verdict))
        return conclude(&game, false, &error);
    summary_add(&summary, &verdict);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    describe_verdict(out, &verdict);
    describe_summary(out, &summary, result);
    text_append(out, "}");
    return conclude(&game, true, &error);
}

// Judges the line's last turn as a second try at a mistake, and gives the reply to it.
EXPORT(judgeTry, Marking)
const char *call_judge_try(TEXT(Line) line, int best_chances) {
    Game game;
    Error error;
    if (!thinker_replay(line, &game, &error) || !has_a_turn(&game, &error))
        return conclude(&game, false, &error);
    BestLine onward;
    master_use_tables(thinker.master, thinker.tables);
    bool accepted = review_accepts(thinker.master, &game, best_chances, &onward);
    describe_marking(
        answer_begin(),
        accepted
            ? &(Marking){.mark = SOLVED}
            : &(Marking){.mark = WRONG, .reply = onward.length > 1 ? onward.turns[1] : (Turn){0}});
    return conclude(&game, true, &error);
}
