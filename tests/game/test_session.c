#include "base/rng.h"
#include "game/support.h"
#include "session/saved.h"

static const TimeControl TEN_PLUS_FIVE = {600000, 5000};

static Session start(Computer computer, TimeControl control) {
    Session session =
        session_start(game_start(&TRADITIONAL_RULES, &TRADITIONAL_RULES.start), computer, control);
    session_apply(&session, &(Event){.kind = EVENT_TICK}, 1);
    return session;
}

static bool act(Session *session, EventKind kind, Side side, int64_t now_ms) {
    return session_apply(session, &(Event){kind, .side = side}, now_ms) == NOT_REFUSED;
}

static bool play(Session *session, EventKind kind, const char *text, int64_t now_ms) {
    Moment moment = session_view(session).moment;
    Event event = {.kind = kind};
    Path path;
    Error error;
    assert_true(path_read(session->game.rules, text, &path, &error));
    assert_true(path_resolve(session->game.rules, &moment, &path, &event.turn, &error));
    return session_apply(session, &event, now_ms) == NOT_REFUSED;
}

static void assert_clocks(const Session *session, int white_ms, int black_ms) {
    assert_int_equal(session->clocks.left_ms[WHITE], white_ms);
    assert_int_equal(session->clocks.left_ms[BLACK], black_ms);
}

static void assert_outcome(const Session *session, Result result, Ending ending) {
    assert_int_equal(session_view(session).outcome.result, result);
    assert_int_equal(session_view(session).outcome.ending, ending);
}

static Text saved(const Session *session) {
    Text text = {0};
    session_write(session, NULL, &text);
    assert_false(text.failed);
    return text;
}

static bool restore(const char *text, Session *session, Error *error) {
    RecordReader reader;
    assert_true(reader_open_own(&reader, text, &TRADITIONAL_RULES, error));
    bool valid = session_read(&reader, session, NULL, error);
    reader_close(&reader);
    return valid;
}

TEST(undoing_and_replaying_earns_the_increment_once) {
    Session session = start(NO_COMPUTER, TEN_PLUS_FIVE);
    assert_true(play(&session, EVENT_STEPS, "e2-e3A", 9000));
    for (int i = 1; i <= 5; i++) {
        assert_true(act(&session, EVENT_UNDO, WHITE, 9000 + i * 1000));
        assert_clocks(&session, 600000, 600000);
        assert_true(play(&session, EVENT_STEPS, "e2-e3A", 9500 + i * 1000));
    }
    assert_clocks(&session, 605000, 600000);
    session_free(&session);
}

TEST(undo_and_redo_move_both_clocks_and_pass_over_the_computer) {
    Session session = start(COMPUTER_IS_BLACK, TEN_PLUS_FIVE);
    assert_false(session_view(&session).can_undo);
    play(&session, EVENT_STEPS, "e2-e3A", 1000);
    assert_false(play(&session, EVENT_STEPS, "f4-e5W", 1000));
    assert_true(play(&session, EVENT_TURN, "f4-e5W", 3000));
    assert_true(act(&session, EVENT_UNDO, WHITE, 10000));
    assert_int_equal(session.game.length, 0);
    assert_clocks(&session, 600000, 600000);
    assert_true(act(&session, EVENT_REDO, WHITE, 50000));
    assert_int_equal(session.game.length, 2);
    assert_clocks(&session, 598000, 603000);
    assert_false(act(&session, EVENT_REDO, WHITE, 50000));
    session_free(&session);
}

TEST(a_flag_drops_the_open_chain_and_only_undo_changes_the_result) {
    Session session = start(NO_COMPUTER, TEN_PLUS_FIVE);
    play(&session, EVENT_STEPS, "e2-e3A", 1000);
    play(&session, EVENT_STEPS, "f4-e5W", 2000);
    assert_int_equal(session.chain.length, 1);
    assert_false(act(&session, EVENT_RESIGN, WHITE, 601000));
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        if (kind != EVENT_UNDO)
            act(&session, kind, WHITE, 602000);
    assert_outcome(&session, WHITE_WINS, ENDED_ON_TIME);
    assert_int_equal(session.chain.length, 0);
    assert_true(act(&session, EVENT_UNDO, WHITE, 700000));
    assert_clocks(&session, 605000, 600000);
    assert_true(act(&session, EVENT_RESIGN, WHITE, 700000));
    assert_outcome(&session, BLACK_WINS, ENDED_RESIGNED);
    session_free(&session);
}

TEST(paused_clocks_and_a_clock_set_back_cost_nothing) {
    Session session = start(NO_COMPUTER, TEN_PLUS_FIVE);
    play(&session, EVENT_STEPS, "e2-e3A", 5000);
    act(&session, EVENT_TICK, WHITE, 1000);
    act(&session, EVENT_TICK, WHITE, 1300);
    act(&session, EVENT_PAUSE, WHITE, 900000);
    act(&session, EVENT_TICK, WHITE, 2000000);
    act(&session, EVENT_TICK, WHITE, 2000400);
    assert_clocks(&session, 605000, 599300);
    session_free(&session);
}

TEST(an_offer_stands_until_it_is_answered_or_the_other_side_plays) {
    Session session = start(NO_COMPUTER, (TimeControl){0});
    assert_false(act(&session, EVENT_ACCEPT_DRAW, BLACK, 0));
    assert_true(act(&session, EVENT_OFFER_DRAW, WHITE, 0));
    assert_false(act(&session, EVENT_ACCEPT_DRAW, WHITE, 0));
    play(&session, EVENT_STEPS, "e2-e3A", 0);
    play(&session, EVENT_STEPS, "f4-e5W", 0);
    assert_true(session.draw_offered);
    act(&session, EVENT_END_TURN, BLACK, 0);
    assert_false(act(&session, EVENT_ACCEPT_DRAW, BLACK, 0));
    act(&session, EVENT_OFFER_DRAW, BLACK, 0);
    assert_true(act(&session, EVENT_DECLINE_DRAW, WHITE, 0));
    assert_false(act(&session, EVENT_ACCEPT_DRAW, WHITE, 0));
    act(&session, EVENT_OFFER_DRAW, BLACK, 0);
    assert_true(act(&session, EVENT_ACCEPT_DRAW, WHITE, 0));
    assert_outcome(&session, DRAWN, ENDED_AGREED);
    session_free(&session);
}

TEST(a_step_that_captures_both_ways_waits_for_its_choice) {
    Session session = start(NO_COMPUTER, (TimeControl){0});
    Event event = {EVENT_STEP, .step = {.from = point_of("d3"), .to = point_of("e3")}};
    assert_int_equal(session_apply(&session, &event, 0), NOT_REFUSED);
    assert_int_equal(session_view(&session).phase, PHASE_CHOICE);
    assert_int_equal(session_choice_taken(&session, WITHDRAWAL), point_bit(point_of("c3")));
    assert_false(play(&session, EVENT_STEPS, "e2-e3A", 0));
    assert_int_equal(session_apply(&session, &event, 0), REFUSED_NOT_NOW);
    event.step.capture = WITHDRAWAL;
    assert_int_equal(session_apply(&session, &event, 0), NOT_REFUSED);
    assert_string_equal(turn_text(&session.game.turns[0].turn).text, "d3-e3W");
    assert_int_equal(session_apply(&session, &(Event){EVENT_TURN, .turn = {1, {event.step}}}, 0),
                     REFUSED_NOT_NOW);
    session_free(&session);
}

static Event random_event(const Session *session, Rng *rng) {
    SessionView view = session_view(session);
    Event event = {rng_draw(rng, 3) ? EVENT_STEP : (EventKind)rng_draw(rng, EVENT_KINDS),
                   .side = (Side)rng_draw(rng, 2)};
    StepList legal;
    steps_list(session->game.rules, &view.moment, &legal);
    if (legal.count > 0)
        event.turn = (Turn){1, {legal.steps[rng_draw(rng, legal.count)]}};
    event.step = event.turn.steps[0];
    event.step.capture = rng_draw(rng, 2) ? event.step.capture : QUIET;
    return event;
}

// One session is never saved. Its twin is saved and read back after every event.
TEST(the_saved_form_loses_nothing_and_redo_reverses_undo) {
    Rng rng = {11};
    for (int round = 0; round < 12; round++) {
        TimeControl control = {round % 2 * 40000, 300};
        Session session = start((Computer)(round % 3), control);
        Session twin = start((Computer)(round % 3), control);
        for (int64_t now_ms = 1; now_ms < 200000; now_ms += rng_draw(&rng, 900)) {
            Event event = random_event(&session, &rng);
            assert_int_equal(session_apply(&session, &event, now_ms),
                             session_apply(&twin, &event, now_ms));
            Text text = saved(&twin);
            session_free(&twin);
            assert_true(restore(text.data, &twin, &(Error){0}));
            text_free(&text);
            if (!twin.furthest && event.kind != EVENT_PAUSE &&
                act(&twin, EVENT_UNDO, WHITE, now_ms))
                assert_true(act(&twin, EVENT_REDO, WHITE, now_ms));
            Text texts[] = {saved(&session), saved(&twin)};
            assert_string_equal(texts[0].data, texts[1].data);
            text_free(&texts[0]);
            text_free(&texts[1]);
        }
        session_free(&session);
        session_free(&twin);
    }
}

TEST(a_game_saved_with_no_turn_times_can_be_taken_back) {
    Session session;
    assert_true(restore("[Clocks \"600000 5000 605000 590000\"] e2-e3A *", &session, &(Error){0}));
    assert_true(act(&session, EVENT_UNDO, WHITE, 1));
    assert_clocks(&session, 600000, 590000);
    session_free(&session);
    assert_true(
        restore("[Clocks \"600000 0 9 0\"][Chain \"f4-e5W\"] e2-e3A 1-0", &session, &(Error){0}));
    assert_outcome(&session, WHITE_WINS, ENDED_ON_TIME);
    assert_true(act(&session, EVENT_UNDO, WHITE, 1));
    assert_false(is_timed(&session.clocks));
    session_free(&session);
}

TEST(a_damaged_saved_form_is_refused_with_its_cause) {
    static const char *const CASES[][2] = {
        {"[Clocks \"1 2 3\"] *", "four times"},     {"[Clocks \"1 2 3 x\"] *", "not 'x'"},
        {"[Computer \"red\"] *", "white or black"}, {"[Chain \"e2-e3A\"] *", "is not open"},
        {"[Undos \"1\"] *", "is missing"},          {"[Undos \"1\"] * a1-a2", "not empty"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Session session;
        Error error;
        assert_false(restore(CASES[i][0], &session, &error));
        assert_contains(error.message, CASES[i][1]);
        session_free(&session);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undoing_and_replaying_earns_the_increment_once),
        cmocka_unit_test(undo_and_redo_move_both_clocks_and_pass_over_the_computer),
        cmocka_unit_test(a_flag_drops_the_open_chain_and_only_undo_changes_the_result),
        cmocka_unit_test(paused_clocks_and_a_clock_set_back_cost_nothing),
        cmocka_unit_test(an_offer_stands_until_it_is_answered_or_the_other_side_plays),
        cmocka_unit_test(a_step_that_captures_both_ways_waits_for_its_choice),
        cmocka_unit_test(the_saved_form_loses_nothing_and_redo_reverses_undo),
        cmocka_unit_test(a_game_saved_with_no_turn_times_can_be_taken_back),
        cmocka_unit_test(a_damaged_saved_form_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
