// The server's writer, with a disk that fails at each of its writes and syncs in turn.
#include "failing_disk.h"
#include "scratch.h"

#include "accounts/accounts.h"
#include "accounts/limits.h"
#include "matchmaking/matchmaker.h"
#include "matchmaking/roll_call.h"
#include "matchmaking/seek_limits.h"
#include "matchmaking/seeks.h"
#include "online/game_rows.h"
#include "online/games.h"
#include "online/shares.h"
#include "online/upkeep.h"
#include "store/database.h"
#include "store/transaction.h"

enum { CLOCK_MS = 15000, THINKING_MS = 1500, OUTAGE_MS = 20000 };

static const char *const TOKENS[] = {"11111111111111111111111111111111",
                                     "22222222222222222222222222222222"};

static struct {
    Scratch scratch;
    Database database;
    Store *reader;
    Site site;
    AccountLimits account_limits;
    LiveClock clock;
    double real_ms;
} server;

static double read_real_ms(void *context) {
    (void)context;
    return server.real_ms;
}

static int start_server(void **state) {
    (void)state;
    Error error;
    disk_install();
    server.scratch = scratch_make();
    if (!secrets_start(&error) ||
        !database_open(&server.database, server.scratch.database, TO_SERVE, ignore_notice, &error))
        return 1;
    shares_start(server.database.store);
    seek_limits_start(server.database.store);
    server.reader = database_connect(&server.database, &error);
    server.site = (Site){attendance_open(1), .address_share = MAX_UNFINISHED_GAMES};
    server.site.account_limits = &server.account_limits;
    server.site.roll_call = roll_call_open();
    server.clock = live_clock_start((Clock){read_real_ms, NULL}, 1);
    return !server.reader;
}

static int stop_server(void **state) {
    (void)state;
    roll_call_close(server.site.roll_call);
    attendance_close(server.site.attendance);
    store_close(server.reader);
    database_close(&server.database);
    scratch_remove(&server.scratch);
    return 0;
}

// As a batch of its own. A game that it makes gives its id to `game`.
static Denial send(Handler *handler, Id *game, Side side, json_t *body) {
    Reply reply = {0};
    Batch batch = batch_begin(server.database.store, &server.clock);
    int64_t rows = store_rows_written(batch.store);
    Denial denial = batch_add(&batch, handler,
                              (Call){&server.site, .id = game->text, TOKENS[side], .body = body},
                              &reply, &(Error){0});
    if (!batch_commit(&batch))
        denial = DENIED_STORE;
    if (!denial && store_rows_written(batch.store) > rows)
        assert_false(disk.has_unsynced_log);
    if (!denial && reply.has_created)
        *game = id_of(json_string_value(json_object_get(reply.json, "id")));
    reply_free(&reply);
    json_decref(body);
    return denial;
}

static void let_pass(int milliseconds) {
    for (int passed = 0; passed < milliseconds; passed += PULSE_MS) {
        server.real_ms += PULSE_MS;
        send(online_upkeep, &(Id){0}, WHITE, NULL);
        send(matchmaker_upkeep, &(Id){0}, WHITE, NULL);
    }
}

static Denial play(Id *game, int number, const char *turn) {
    return send(games_play, game, (Side)(number % 2),
                json_pack("{siss}", "number", number, "turn", turn));
}

static Denial resign(Id *game) {
    return send(games_act, game, WHITE, json_pack("{ss}", "action", "resign"));
}

static Id start_game(void) {
    Id game = {0};
    assert_int_equal(send(games_create, &game, WHITE,
                          json_pack("{ssssss s{si}}", "name", "Soa", "side", "white", "token",
                                    TOKENS[WHITE], "clock", "seconds", CLOCK_MS / 1000)),
                     GRANTED);
    assert_int_equal(
        send(games_join, &game, BLACK, json_pack("{ssss}", "name", "Rabe", "token", TOKENS[BLACK])),
        GRANTED);
    assert_int_equal(play(&game, 0, "e2-e3A"), GRANTED);
    assert_int_equal(play(&game, 1, "f4-e5W"), GRANTED);
    return game;
}

// As another connection finds it.
static OnlineGame stored(const Id *id) {
    OnlineGame game;
    Error error;
    assert_int_equal(online_load(server.reader, id, &game, &error), GRANTED);
    assert_true(store_check(server.reader, &error));
    return game;
}

static int stored_turns(const Id *id) {
    OnlineGame game = stored(id);
    int turns = game.session.game.length;
    online_free(&game);
    return turns;
}

// White thinks, plays and resigns, and sends again whatever is refused. Gives whether the fault
// came.
static bool play_through(Fault fault, int nth) {
    Id game = start_game();
    OnlineGame begun = stored(&game);
    Turn turn = random_turn(&begun.session.game, &(uint64_t){1});
    online_free(&begun);
    disk_set_fault(fault, nth);
    let_pass(THINKING_MS);
    Denial played = play(&game, 2, turn_text(&turn).text);
    Denial resigned = played ? played : resign(&game);
    bool has_struck = disk.has_struck;
    assert_int_equal(stored_turns(&game), played ? 2 : 3);
    if (resigned) {
        assert_int_equal(resigned, DENIED_STORE);
        let_pass(fault == FAILS_ONCE ? 0 : OUTAGE_MS);
        assert_false(live_clock_check(&server.clock, &(Error){0}));
    }
    disk_mend();
    let_pass(PULSE_MS);
    assert_true(live_clock_check(&server.clock, &(Error){0}));
    assert_int_equal(play(&game, 2, turn_text(&turn).text), GRANTED);
    assert_int_equal(resign(&game), resigned ? GRANTED : DENIED_CONFLICT);

    OnlineGame ended = stored(&game);
    const int *left_ms = ended.session.clocks.left_ms;
    assert_int_equal(ended.session.game.length, 3);
    assert_string_equal(online_reason(&ended), "resigned");
    assert_in_range(CLOCK_MS - left_ms[WHITE], has_struck ? 0 : THINKING_MS - NETWORK_DELAY_MS,
                    THINKING_MS - NETWORK_DELAY_MS);
    assert_int_equal(left_ms[BLACK], CLOCK_MS);
    online_free(&ended);
    return has_struck;
}

TEST(whichever_write_or_sync_fails_no_acknowledged_turn_is_lost_and_no_clock_is_charged) {
    for (Fault fault = FAILS_ONCE; fault <= STAYS_BROKEN; fault++) {
        int nth = 1;
        while (play_through(fault, nth))
            nth++;
        assert_true(nth > 20);
    }
    SqlRow *check = QUERY(server.reader, "PRAGMA integrity_check");
    assert_string_equal(row_text(check, "integrity_check"), "ok");
    assert_int_equal(QUERY_INT(server.reader, "SELECT count(*) FROM results"),
                     QUERY_INT(server.reader, "SELECT count(*) FROM games"));
    store_end_queries(server.reader);
}

// A long log is copied by another connection, and then by a commit, after that commit's own writes.
TEST(a_checkpoint_that_fails_loses_nothing) {
    Store *store = server.database.store;
    int acknowledged = 1;
    int failed_checkpoints = 0;
    store_script(store, "CREATE TABLE filler AS SELECT zeroblob(17000000) AS bytes");
    assert_true(store_log_is_long(store));
    for (int nth = 1; nth < 8000; nth += 251) {
        disk_set_fault(STAYS_BROKEN, nth);
        assert_false(store_copy_log(server.reader));
        assert_true(disk.has_struck);
        disk_mend();

        store_note_log_copied(store, true);
        disk_set_fault(STAYS_BROKEN, nth);
        Batch batch = batch_begin(store, &server.clock);
        RUN(store, "INSERT INTO filler VALUES (zeroblob(2000000))");
        bool is_stored = batch_commit(&batch);
        acknowledged += is_stored;
        failed_checkpoints += is_stored && disk.has_struck;
        disk_mend();
        assert_int_equal(QUERY_INT(server.reader, "SELECT count(*) FROM filler"), acknowledged);
        store_end_queries(server.reader);
    }
    assert_true(failed_checkpoints > 10);
    assert_true(store_copy_log(server.reader));
    assert_string_equal(row_text(QUERY(server.reader, "PRAGMA integrity_check"), "integrity_check"),
                        "ok");
    store_end_queries(server.reader);
}

TEST(a_freeze_is_charged_to_nobody_and_is_no_absence) {
    Id game = start_game();
    server.real_ms += 10 * LEFT_AFTER_MS;
    assert_false(live_clock_read(&server.clock).runs);
    let_pass(PULSE_MS);
    assert_int_equal(send(games_act, &game, BLACK, json_pack("{ss}", "action", "claim")),
                     DENIED_CONFLICT);
    assert_int_equal(resign(&game), GRANTED);
    OnlineGame ended = stored(&game);
    assert_int_equal(ended.session.clocks.left_ms[WHITE], CLOCK_MS);
    online_free(&ended);
}

TEST(a_flag_falls_on_time_while_all_is_well) {
    Id game = start_game();
    for (int over = 0; over <= 1; over++) {
        let_pass(over ? PULSE_MS : NETWORK_DELAY_MS + CLOCK_MS - PULSE_MS);
        OnlineGame found = stored(&game);
        assert_int_equal(online_result(&found), over ? BLACK_WINS : UNFINISHED);
        online_free(&found);
    }
}

// From then on the two tokens are players' keys, so the tests that need this come last.
static int make_players(void **state) {
    (void)state;
    for (Side side = WHITE; side <= BLACK; side++)
        if (send(accounts_create, &(Id){0}, side,
                 json_pack("{ssss}", "name", "Koto", "key", TOKENS[side])))
            return 1;
    return 0;
}

static Denial seek(Id *id, Side side) {
    return send(seeks_create, id, side, json_object());
}

static int64_t paired_games(void) {
    return QUERY_INT(server.reader, "SELECT count(*) FROM games WHERE paired AND stage = 1");
}

static void resign_paired_game(void) {
    Id game = id_of(
        row_text(QUERY(server.reader, "SELECT id FROM games WHERE paired AND stage = 1"), "id"));
    store_end_queries(server.reader);
    assert_int_equal(resign(&game), GRANTED);
}

// The second seek pairs them at once or, if the first has paused, a later pulse does.
static bool seek_through(Fault fault, int nth, bool pauses) {
    Id first = {0};
    assert_int_equal(seek(&first, WHITE), GRANTED);
    if (pauses) {
        send(seeks_act, &first, WHITE, json_pack("{ss}", "action", "pause"));
        assert_int_equal(seek(&(Id){0}, BLACK), GRANTED);
        let_pass(CROSSING_MS + PULSE_MS);
        send(seeks_show, &first, WHITE, NULL);
    }
    disk_set_fault(fault, nth);
    bool is_granted = false;
    if (pauses)
        let_pass(2 * PULSE_MS);
    else
        is_granted = seek(&(Id){0}, BLACK) == GRANTED;
    assert_true(pauses || is_granted == paired_games());
    bool has_struck = disk.has_struck;
    disk_mend();
    assert_int_equal(seek(&(Id){0}, BLACK), GRANTED);
    assert_int_equal(seek(&(Id){0}, WHITE), GRANTED);
    assert_int_equal(paired_games(), 1);
    assert_int_equal(QUERY_INT(server.reader, "SELECT count(*) FROM seeks WHERE game IS NULL"), 0);
    resign_paired_game();
    let_pass(1000);
    return has_struck;
}

TEST(whichever_write_or_sync_fails_two_seeks_make_one_game) {
    for (int pauses = 0; pauses <= 1; pauses++) {
        int nth = 1;
        while (seek_through(nth % 2 ? FAILS_ONCE : STAYS_BROKEN, nth, pauses))
            nth++;
        assert_true(nth > 10);
    }
}

TEST(a_silent_seek_is_soon_passed_over_and_later_lapses_but_not_during_a_freeze) {
    Id silent = {0};
    Id other = {0};
    assert_int_equal(seek(&silent, WHITE), GRANTED);
    let_pass(SEEKER_QUIET_MS);
    assert_int_equal(seek(&other, BLACK), GRANTED);
    server.real_ms += 10 * SEEK_LAPSE_MS;
    let_pass(SEEK_LAPSE_MS - SEEKER_QUIET_MS - 1000);
    assert_int_equal(QUERY_INT(server.reader, "SELECT count(*) FROM seeks WHERE game IS NULL"), 2);
    let_pass(1000);
    assert_int_equal(QUERY_INT(server.reader, "SELECT count(*) FROM seeks WHERE game IS NULL"), 1);
    assert_int_equal(send(seeks_show, &silent, WHITE, NULL), DENIED_MISSING);
    assert_int_equal(send(seeks_show, &other, BLACK, NULL), GRANTED);
    let_pass(SEEKER_QUIET_MS - PULSE_MS);
    assert_int_equal(paired_games(), 0);
    assert_int_equal(seek(&silent, WHITE), GRANTED);
    assert_int_equal(paired_games(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            whichever_write_or_sync_fails_no_acknowledged_turn_is_lost_and_no_clock_is_charged),
        cmocka_unit_test(a_checkpoint_that_fails_loses_nothing),
        cmocka_unit_test(a_freeze_is_charged_to_nobody_and_is_no_absence),
        cmocka_unit_test(a_flag_falls_on_time_while_all_is_well),
        cmocka_unit_test_setup(whichever_write_or_sync_fails_two_seeks_make_one_game, make_players),
        cmocka_unit_test_setup(
            a_silent_seek_is_soon_passed_over_and_later_lapses_but_not_during_a_freeze,
            make_players),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
