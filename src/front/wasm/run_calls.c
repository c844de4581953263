// Calls that play the module's run.
#include "wasm/run_calls.h"

#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "streak/resume.h"
#include "wasm/describe.h"
#include "wasm/names.h"
#include "wasm/session_bridge.h"

#include <string.h>

static Run run;

static const char *answer_run(void (*write)(const Run *, Text *)) {
    Text text = {0};
    write(&run, &text);
    return answer_written(&text);
}

const char *replace_run(Run replacement) {
    run_free(&run);
    run = replacement;
    return "null";
}

EXPORT(runStart, null) const char *call_run_start(const char *seed_digits) {
    uint64_t seed = 0;
    Error error;
    return seed_read(seed_digits, &seed, &error) ? replace_run(run_start(seed))
                                                 : answer_error(&error);
}

EXPORT(runRestore, null) const char *call_run_restore(const char *wins, const char *resume_point) {
    Run restored;
    Error error;
    return run_restore(&restored, wins, resume_point, &error) ? replace_run(restored)
                                                              : answer_error(&error);
}

EXPORT(runApply, Refusal | null)
const char *call_run_apply(TEXT(EventKind) kind, const char *detail) {
    Event event;
    Refusal refusal = event_read(&run.session, kind, detail, &event);
    return answer_name(REFUSAL_NAMES[refusal ? refusal : run_apply(&run, &event)]);
}

EXPORT(runNextGame, boolean) const char *call_run_next_game(void) {
    return answer_flag(run_next_game(&run));
}

// A reply carries its question, and is played only if that is still the run's question.
EXPORT(runReply, boolean)
const char *call_run_reply(const char *asked, int streak, const char *seed, const char *text,
                           const char *new_cuts) {
    const Position *position = game_position(&run.session.game);
    Opponent opponent = run.opponent;
    Cuts cuts = run.cuts;
    Turn reply;
    Error error;
    return answer_flag(strcmp(asked, position_text(&HOUSE_RULES, position).text) == 0 &&
                       streak == opponent.streak &&
                       strcmp(seed, seed_text(opponent.seed).text) == 0 &&
                       turn_read(&HOUSE_RULES, position, text, &reply, &error) &&
                       cuts_read(new_cuts, &cuts, &error) && run_play_reply(&run, &reply, &cuts));
}

EXPORT(runWins, string) const char *call_run_wins(void) {
    json_text(answer_begin(), NULL, text_string(&run.wins));
    return run.wins.failed ? answer_error(&(Error){.message = OUT_OF_MEMORY}) : answer_end();
}

EXPORT(runResumePoint, string) const char *call_run_resume_point(void) {
    return answer_run(run_write_resume_point);
}

EXPORT(runRecord, string) const char *call_run_record(void) {
    return answer_run(run_write_record);
}

EXPORT(runView, RunView) const char *call_run_view(void) {
    SessionView view = run_view(&run);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    describe_view(out, &run.session, &view);
    describe_link(out, &run.session.game, run.session.settled);
    if (run.daily)
        json_text(out, "daily", calendar_text(run.daily).text);
    json_number(out, "streak", run.streak);
    json_flag(out, "continues", run_continues(&run));
    json_flag(out, "interrupted", run.interrupted);
    json_flag(out, "limitIsNear", step_limit_is_near(view.moment.position.clock));
    json_open(out, "question", '{');
    json_text(out, "position", position_text(&HOUSE_RULES, game_position(&run.session.game)).text);
    json_number(out, "streak", run.opponent.streak);
    json_text(out, "seed", seed_text(run.opponent.seed).text);
    text_append(out, "}}");
    return answer_end();
}
