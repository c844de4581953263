// The upgrade of a database, cut short at any moment.
#include "failing_disk.h"
#include "scratch.h"

#include "store/database.h"

#include <sys/wait.h>

// Most of the upgrade's writes are one page after another, so a sample of them is enough.
enum { STRIDE = 7 };

static Scratch scratch_with_sample(void) {
    Scratch scratch = scratch_make();
    Text sample = data_file("formats/hall-4-online.db");
    FILE *file = fopen(scratch.database, "wb");
    assert_true(file && fwrite(sample.data, 1, sample.length, file) == sample.length);
    fclose(file);
    text_free(&sample);
    return scratch;
}

// Appends all that the file holds once it is upgraded. False if it cannot be opened.
static bool open_and_dump(const char *path, Purpose purpose, Text *dump) {
    static const char *const TABLES[] = {"live_clock", "hosting",  "refused_words", "names",
                                         "players",    "entries",  "records",       "clubs",
                                         "members",    "pairings", "games",         "results"};
    Database database;
    Error error;
    bool opened = database_open(&database, path, purpose, ignore_notice, &error);
    for (size_t i = 0; opened && i < COUNT_OF(TABLES); i++) {
        static char sql[COUNT_OF(TABLES)][1000];
        SqlRow *columns = QUERY(database.store,
                                "SELECT group_concat('quote(' || name || ')', ' || ') AS list"
                                " FROM pragma_table_info(?1)",
                                sql_text(TABLES[i]));
        snprintf(sql[i], sizeof sql[i], "SELECT group_concat(%s) AS dump FROM %s",
                 row_text(columns, "list"), TABLES[i]);
        text_append(dump, row_text(QUERY(database.store, sql[i]), "dump"));
        assert_true(store_check(database.store, &error));
    }
    database_close(&database);
    return opened;
}

static void assert_holds(const char *path, Purpose purpose, const Text *expected) {
    Text dump = {0};
    assert_true(open_and_dump(path, purpose, &dump));
    assert_string_equal(text_string(&dump), text_string(expected));
    text_free(&dump);
}

// Gives whether the fault came.
static bool upgrade_with(Fault fault, int nth, const char *path) {
    pid_t child = fork();
    if (child == 0) {
        Database database;
        disk_set_fault(fault, nth);
        database_open(&database, path, TO_SERVE, ignore_notice, &(Error){0});
        database_close(&database);
        _exit(disk.has_struck ? KILLED_STATUS : 0);
    }
    int status = 0;
    assert_true(waitpid(child, &status, 0) == child && WIFEXITED(status));
    assert_true(WEXITSTATUS(status) == KILLED_STATUS || WEXITSTATUS(status) == 0);
    return WEXITSTATUS(status) != 0;
}

TEST(a_kill_or_a_full_disk_at_any_moment_of_the_upgrade_loses_nothing) {
    Scratch scratch = scratch_with_sample();
    Text expected = {0};
    assert_true(open_and_dump(scratch.database, TO_SERVE, &expected));
    assert_contains(text_string(&expected), "Voarara");
    scratch_remove(&scratch);
    int nth = 1;
    for (bool has_struck = true; has_struck; nth += STRIDE) {
        scratch = scratch_with_sample();
        has_struck = upgrade_with(nth % 3 ? KILLS : STAYS_FULL, nth, scratch.database);
        char journal[sizeof scratch.database + 10];
        snprintf(journal, sizeof journal, "%s-journal", scratch.database);
        // SQLite would roll a journal back into a copy that the host had put in the file's place.
        assert_int_not_equal(access(journal, F_OK), 0);
        assert_holds(scratch.database, TO_SERVE, &expected);
        char kept[sizeof scratch.database + 10];
        snprintf(kept, sizeof kept, "%s.format-4", scratch.database);
        assert_holds(kept, TO_READ, &expected);
        scratch_remove(&scratch);
    }
    assert_true(nth > 300);
    text_free(&expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_or_a_full_disk_at_any_moment_of_the_upgrade_loses_nothing),
    };
    disk_install();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
