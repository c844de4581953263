// Calls that play any game but the run's. They keep nothing: the page holds a session's saved form,
// and gives it back with each event.
#include "base/numbers.h"
#include "notation/position_text.h"
#include "session/saved.h"
#include "wasm/line.h"
#include "wasm/names.h"
#include "wasm/session_bridge.h"

// Frees the session.
static const char *answer_session(Session *session, Refusal refusal) {
    SessionView view = session_view(session);
    Text saved = {0};
    session_write(session, NULL, &saved);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    describe_view(out, session, &view);
    json_written(out, "saved", &saved);
    if (refusal)
        json_text(out, "refusal", REFUSAL_NAMES[refusal]);
    text_append(out, "}");
    session_free(session);
    return answer_end();
}

static int within_clock(int milliseconds) {
    return least(greatest(milliseconds, 0), MAX_CLOCK_MS);
}

// A start of 0 is no clock.
EXPORT(sessionStart, Session)
const char *call_session_start(TEXT(Line) line, TEXT(Side | undefined) computer, int start_ms,
                               int increment_ms) {
    Game game;
    Error error;
    Side side = WHITE;
    if (!line_replay(line, &game, &error) || (*computer && !side_read(computer, &side, &error)))
        return conclude(&game, false, &error);
    Session session =
        session_start(game, *computer ? computer_as(side) : NO_COMPUTER,
                      (TimeControl){within_clock(start_ms), within_clock(increment_ms)});
    return answer_session(&session, NOT_REFUSED);
}

// The end of a line, with two people to play on and no clock.
EXPORT(view, Session) const char *call_view(TEXT(Line) line) {
    return call_session_start(line, "", 0, 0);
}

static bool restore(const char *saved, Session *session, Error *error) {
    RecordReader reader;
    *session = (Session){0};
    bool valid = reader_open_own(&reader, saved, &TRADITIONAL_RULES, error) &&
                 session_read(&reader, session, NULL, error);
    reader_close(&reader);
    if (!valid)
        session_free(session);
    return valid;
}

EXPORT(sessionRestore, Session) const char *call_session_restore(const char *saved) {
    Session session;
    Error error;
    return restore(saved, &session, &error) ? answer_session(&session, NOT_REFUSED)
                                            : answer_error(&error);
}

EXPORT(sessionApply, Session)
const char *call_session_apply(const char *saved, TEXT(EventKind) kind, const char *detail,
                               double now_ms) {
    Session session;
    Error error;
    if (!restore(saved, &session, &error))
        return answer_error(&error);
    Event event;
    Refusal refusal = event_read(&session, kind, detail, &event);
    if (!refusal)
        refusal = session_apply(&session, &event, (int64_t)now_ms);
    return answer_session(&session, refusal);
}
