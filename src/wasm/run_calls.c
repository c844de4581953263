// Calls that play the page's one run.
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "streak/resume.h"
#include "wasm/describe.h"

#include <string.h>

static Run run;

static const char *answer_flag(bool flag) {
    json_flag(answer_begin(), NULL, flag);
    return answer_end();
}

static const char *answer_written(void (*write)(const Run *, Text *)) {
    Text text = {0};
    write(&run, &text);
    Text *out = answer_begin();
    json_text(out, NULL, text_string(&text));
    out->failed |= text.failed;
    text_free(&text);
    return answer_end();
}

static const char *replace_run(Run replacement) {
    run_free(&run);
    run = replacement;
    return "null";
}

EXPORT(runStart) const char *call_run_start(const char *seed_digits) {
    uint64_t seed = 0;
    Error error;
    return seed_read(seed_digits, &seed, &error) ? replace_run(run_start(seed))
                                                 : answer_error(&error);
}

EXPORT(runRestore) const char *call_run_restore(const char *wins, const char *resume_point) {
    Run restored;
    Error error;
    return run_restore(&restored, wins, resume_point, &error) ? replace_run(restored)
                                                              : answer_error(&error);
}

EXPORT(runStoneRefusal) const char *call_run_stone_refusal(const char *name) {
    Point point = 0;
    if (run_phase(&run) != RUN_PLAYER_STEPS || !point_read(&HOUSE_RULES, name, &point))
        return answer_refusal(REFUSED_NOT_NOW);
    Moment moment = run_moment(&run);
    return answer_refusal(stone_refusal(&HOUSE_RULES, &moment, point));
}

EXPORT(runStep) const char *call_run_step(const char *from_name, const char *to_name) {
    Point from = 0;
    Point to = 0;
    bool on_board =
        point_read(&HOUSE_RULES, from_name, &from) && point_read(&HOUSE_RULES, to_name, &to);
    return answer_refusal(on_board ? run_step(&run, from, to) : REFUSED_TOO_FAR);
}

EXPORT(runChoose) const char *call_run_choose(const char *capture) {
    return answer_flag(run_choose(&run, strcmp(capture, "approach") == 0 ? APPROACH : WITHDRAWAL));
}

EXPORT(runCancelChoice) const char *call_run_cancel_choice(void) {
    return answer_flag(run_cancel_choice(&run));
}

EXPORT(runEndTurn) const char *call_run_end_turn(void) {
    return answer_flag(run_end_turn(&run));
}

EXPORT(runNextGame) const char *call_run_next_game(void) {
    return answer_flag(run_next_game(&run));
}

// A reply carries its question, and is played only if that is still the run's question.
EXPORT(runReply)
const char *call_run_reply(const char *asked, int streak, const char *seed, const char *text,
                           const char *new_cuts) {
    const Position *position = game_position(&run.current.game);
    Opponent opponent = run.current.opponent;
    Cuts cuts = run.current.cuts;
    Turn reply;
    Error error;
    return answer_flag(strcmp(asked, position_text(&HOUSE_RULES, position).text) == 0 &&
                       streak == opponent.streak &&
                       strcmp(seed, seed_text(opponent.seed).text) == 0 &&
                       turn_read(&HOUSE_RULES, position, text, &reply, &error) &&
                       cuts_read(new_cuts, &cuts, &error) && run_play_reply(&run, &reply, &cuts));
}

EXPORT(runWins) const char *call_run_wins(void) {
    json_text(answer_begin(), NULL, text_string(&run.wins));
    return run.wins.failed ? answer_error(&(Error){OUT_OF_MEMORY}) : answer_end();
}

EXPORT(runResumePoint) const char *call_run_resume_point(void) {
    return answer_written(run_write_resume_point);
}

EXPORT(runRecord) const char *call_run_record(void) {
    return answer_written(run_write_record);
}

static void describe_choice(Text *out) {
    json_open(out, "choice", '{');
    json_text(out, "from", point_text(run.choice.from).text);
    json_text(out, "to", point_text(run.choice.to).text);
    describe_points(out, "approach", run_choice_taken(&run, APPROACH), run.choice.from);
    describe_points(out, "withdrawal", run_choice_taken(&run, WITHDRAWAL), run.choice.from);
    text_append(out, "}");
}

EXPORT(runView) const char *call_run_view(void) {
    static const char *const PHASES[] = {[RUN_PLAYER_STEPS] = "player",
                                         [RUN_PLAYER_CHOOSES] = "choice",
                                         [RUN_OPPONENT_THINKS] = "opponent",
                                         [RUN_GAME_OVER] = "over",
                                         [RUN_INTERRUPTED] = "interrupted"};
    Moment moment = run_moment(&run);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    json_text(out, "phase", PHASES[run_phase(&run)]);
    json_number(out, "streak", run.streak);
    json_flag(out, "continues", run_continues(&run));
    json_flag(out, "inChain", in_chain(&moment));
    json_number(out, "stepLimit", HOUSE_STEP_LIMIT);
    json_flag(out, "limitIsNear", step_limit_is_near(moment.position.clock));
    json_open(out, "question", '{');
    json_text(out, "position", position_text(&HOUSE_RULES, game_position(&run.current.game)).text);
    json_number(out, "streak", run.current.opponent.streak);
    json_text(out, "seed", seed_text(run.current.opponent.seed).text);
    text_append(out, "}");
    describe_position(out, "board", &moment.position);
    describe_legal_steps(out, "legal", &HOUSE_RULES, &moment);
    describe_latest_turn(out, &run.current.game, &run.chain);
    if (run.choosing)
        describe_choice(out);
    describe_outcome(out, "outcome", run.current.game.outcome);
    text_append(out, "}");
    return answer_end();
}
