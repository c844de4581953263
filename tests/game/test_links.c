#include "game/support.h"
#include "notation/link.h"

static void assert_reads_as(const char *link, const char *expected) {
    Record record;
    Text written = {0};
    Error error = {.message = ""};
    if (link_read(link, &record, &error))
        link_write(&record, &written);
    assert_string_equal(written.length ? written.data : error.message, expected);
    text_free(&written);
    record_free(&record);
}

TEST(a_link_is_written_as_it_was_read) {
    const char *const links[] = {"traditional/start/e2-e3A.f4-e5W", "traditional/start/e2-e3A.draw",
                                 "house/B7B_9_9_1W1W1W3_9.w.7/b2-b3.0-1", "dimy/start/1-0",
                                 "vela-black/start"};
    for (size_t i = 0; i < COUNT_OF(links); i++)
        assert_reads_as(links[i], links[i]);
}

TEST(a_link_may_be_short_or_end_a_sentence) {
    assert_reads_as("House", "house/start");
    assert_reads_as("house/start/E2E3.1-0.", "house/start/e2-e3A.1-0");
    assert_reads_as("house/start/e2-e3A/", "house/start/e2-e3A");
}

TEST(the_board_overrules_a_links_result) {
    assert_reads_as("house/9_9_W1B6_9_9.w/a3-b3A.0-1", "house/9_9_W1B6_9_9.w.0/a3-b3A");
}

TEST(a_faulty_link_is_refused_with_its_place) {
    Record record;
    Error error;
    assert_false(link_read("chess/start", &record, &error));
    assert_contains(error.message, "not 'chess'");
    assert_false(link_read("house/start/e2-e3A.a5-a1", &record, &error));
    assert_contains(error.message, "turn 1, Black");
    record_free(&record);
    Text huge = {0};
    text_printf(&huge, "house/start/%*s", MAX_LINK_BYTES, "");
    assert_false(link_read(huge.data, &record, &error));
    assert_contains(error.message, "at most 1 MiB");
    text_free(&huge);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_is_written_as_it_was_read),
        cmocka_unit_test(a_link_may_be_short_or_end_a_sentence),
        cmocka_unit_test(the_board_overrules_a_links_result),
        cmocka_unit_test(a_faulty_link_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
