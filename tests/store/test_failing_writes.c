// The server's writer, with a disk that fails at each of its writes and syncs in turn.
#include "failing_disk.h"
#include "scratch.h"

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
    server.reader = database_connect(&server.database, &error);
    server.site = (Site){attendance_open(1), .address_share = MAX_UNFINISHED_GAMES};
    server.clock = live_clock_start((Clock){read_real_ms, NULL}, 1);
    return !server.reader;
}

static int stop_server(void **state) {
    (void)state;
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

// The writes of a checkpoint come after those of the commit that sets it off.
TEST(a_checkpoint_that_fails_loses_nothing) {
    Store *store = server.database.store;
    int acknowledged = 0;
    int failed_checkpoints = 0;
    store_script(store, "CREATE TABLE filler (bytes BLOB)");
    for (int nth = 1; nth < 8000; nth += 251) {
        disk_set_fault(STAYS_BROKEN, nth);
        Batch batch = batch_begin(store, &server.clock);
        RUN(store, "INSERT INTO filler VALUES (zeroblob(2000000))");
        bool is_stored = batch_commit(&batch);
        acknowledged += is_stored;
        failed_checkpoints += is_stored && disk.has_struck;
        disk_mend();
        assert_int_equal(QUERY_INT(server.reader, "SELECT count(*) FROM filler"), acknowledged);
    }
    assert_true(failed_checkpoints > 10);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            whichever_write_or_sync_fails_no_acknowledged_turn_is_lost_and_no_clock_is_charged),
        cmocka_unit_test(a_checkpoint_that_fails_loses_nothing),
        cmocka_unit_test(a_freeze_is_charged_to_nobody_and_is_no_absence),
        cmocka_unit_test(a_flag_falls_on_time_while_all_is_well),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
