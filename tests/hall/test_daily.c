#include "coach/puzzle.h"
#include "game/support.h"
#include "hall/daily_window.h"
#include "streak/resume.h"
#include "streak/verify.h"

static int compare_ids(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

TEST(a_run_is_dealt_playable_starts_and_none_twice) {
    enum { GAMES = 500 };
    uint32_t ids[GAMES];
    for (int game = 0; game < GAMES; game++) {
        Position start = daily_start(20261225, game);
        assert_true(start.side == WHITE && start.clock == 0);
        assert_int_equal(position_outcome(&HOUSE_RULES, &start).result, UNFINISHED);
        ids[game] = puzzle_id(&start);
    }
    qsort(ids, GAMES, sizeof *ids, compare_ids);
    for (int game = 1; game < GAMES; game++)
        assert_int_not_equal(ids[game], ids[game - 1]);
    assert_int_not_equal(daily_start(20261225, DAILY_STARTS - 1).stones[WHITE], 0);
}

static bool verifies(const char *record, VerifiedRun *verified, Error *error) {
    bool valid = run_verify(record, strlen(record), (VerifyOptions){0}, verified, error);
    text_free(&verified->wins);
    return valid;
}

// The sample also pins the dealing: any change to it would void this run.
TEST(a_daily_run_proves_its_date_and_no_other) {
    Text file = data_file("runs/daily.fgn");
    VerifiedRun verified;
    Error error;
    assert_true(verifies(file.data, &verified, &error));
    assert_true(verified.streak == 2 && verified.daily == 20261225);
    static const char *const FORGERIES[][3] = {
        {"2026-12-25", "2026-12-26",
         "game 1, before turn 1: its start is not the one dealt for it on 2026-12-26"},
        {"1\"]\n[Daily \"2026-12-25", "1\"]\n[Daily \"2026-12-24",
         "game 2, before turn 1: its Daily date is not"},
        {"[Daily \"2026-12-25\"]", "", "start from the usual position"},
        {"2026-12-25", "2026-02-29", "Daily: a date is written as"},
        {" w 0\"]", " w 2\"]", "its start is not the one dealt"},
    };
    for (size_t i = 0; i < COUNT_OF(FORGERIES); i++) {
        Text forged = replaced(file.data, FORGERIES[i][0], FORGERIES[i][1]);
        assert_false(verifies(forged.data, &verified, &error));
        assert_contains(error.message, FORGERIES[i][2]);
        text_free(&forged);
    }
    text_free(&file);
}

TEST(each_kind_of_run_restores_only_itself) {
    Run run = run_start_daily(1, 20261225, daily_start);
    Text daily = {0};
    run_write_resume_point(&run, &daily);
    run_free(&run);
    Error error;
    assert_false(run_restore(&run, "", daily.data, &error));
    assert_false(run_restore_daily(&run, daily_start, "", "[Seed \"1\"][Streak \"0\"] *", &error));
    assert_true(run_restore_daily(&run, daily_start, "", daily.data, &error));
    assert_int_equal(run.daily, 20261225);
    run_free(&run);
    text_free(&daily);
}

TEST(a_list_is_open_from_14_hours_before_its_date_until_48_after) {
    const int64_t hour = 3600000;
    const int64_t begins = 1798156800000; // 2026-12-25T00:00:00Z
    Error error;
    assert_false(daily_takes_saves(20261225, begins - 14 * hour - 1, &error));
    assert_string_equal(error.message, "the list of 2026-12-25 opens at 2026-12-24T10:00:00Z");
    assert_true(daily_takes_saves(20261225, begins - 14 * hour, &error));
    assert_true(daily_takes_saves(20261225, begins + 48 * hour - 1, &error));
    assert_false(daily_takes_saves(20261225, begins + 48 * hour, &error));
    assert_string_equal(error.message, "the list of 2026-12-25 closed at 2026-12-27T00:00:00Z");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_dealt_playable_starts_and_none_twice),
        cmocka_unit_test(a_daily_run_proves_its_date_and_no_other),
        cmocka_unit_test(each_kind_of_run_restores_only_itself),
        cmocka_unit_test(a_list_is_open_from_14_hours_before_its_date_until_48_after),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
