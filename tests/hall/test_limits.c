#include "game/support.h"
#include "http/rate_limit.h"
#include "players/name.h"
#include "store/allowance.h"

#include <stdio.h>

static Address address_of(const char *text) {
    Address address = {0};
    assert_true(address_read(text, &address));
    return address;
}

static int take(RateLimit *limit, const char *from, double now_ms) {
    Address address = address_of(from);
    return rate_limit_take(limit, &address, now_ms);
}

TEST(an_address_saves_sixty_times_in_any_minute) {
    static RateLimit limit = {.per_minute = MOST_PER_MINUTE};
    for (int i = 0; i < 60; i++)
        assert_int_equal(take(&limit, "192.0.2.1", 500.0 * i), 0);
    assert_int_equal(take(&limit, "192.0.2.1", 30000), 30);
    assert_int_equal(take(&limit, "::ffff:192.0.2.1", 59999.5), 1);
    assert_int_equal(take(&limit, "192.0.2.2", 59999), 0);
    assert_int_equal(take(&limit, "192.0.2.1", 60000), 0);
    assert_int_equal(take(&limit, "192.0.2.1", 60000), 1);
}

TEST(an_ipv6_network_counts_as_one_address) {
    static RateLimit limit = {.per_minute = MOST_PER_MINUTE};
    for (int i = 0; i <= 60; i++) {
        char text[40];
        snprintf(text, sizeof text, "2001:db8::%d", i);
        assert_int_equal(take(&limit, text, 0), i < 60 ? 0 : 60);
    }
    assert_int_equal(take(&limit, "2001:db8:0:1::1", 0), 0);
}

TEST(an_allowance_is_spent_at_once_and_comes_back_evenly) {
    static Allowance allowance;
    Rate rate = {7, 70001};
    for (int i = 0; i < 7; i++) {
        assert_int_equal(allowance_wait(&allowance, rate, 5, 1000), 0);
        allowance_spend(&allowance, rate, 5, 1000);
    }
    assert_int_equal(allowance_wait(&allowance, rate, 5, 1000), 10);
    assert_int_equal(allowance_wait(&allowance, rate, 5, 11001), 0);
    for (uint64_t other = 6; other < 3 * (uint64_t)ALLOWANCE_HOLDERS; other++) {
        assert_int_equal(allowance_wait(&allowance, rate, other, 2000), 0);
        allowance_spend(&allowance, rate, other, 2000);
    }
    assert_int_equal(allowance_wait(&allowance, rate, 5, 2000), 9);
}

TEST(only_the_nearest_proxy_is_believed) {
    assert_string_equal(address_of("192.0.2.1, 198.51.100.7").text, "198.51.100.7");
    Address address = address_of("192.0.2.1");
    assert_false(address_read("198.51.100.7, \033[2J", &address));
    assert_string_equal(address.text, "192.0.2.1");
}

TEST(names_are_tidied_or_refused) {
    json_t *cases = json_load_file(TEST_DATA "/names.json", JSON_ALLOW_NUL, NULL);
    assert_true(json_array_size(cases) > 20);
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *typed = json_array_get(json_array_get(cases, i), 0);
        const char *expected = json_string_value(json_array_get(json_array_get(cases, i), 1));
        Name name;
        bool read =
            name_read(json_string_value(typed), json_string_length(typed), &name, &(Error){0});
        assert_string_equal(read ? name.text : "refused", expected ? expected : "refused");
    }
    json_decref(cases);
}

TEST(one_character_cannot_be_endless) {
    Text tower = {0};
    text_append(&tower, "x");
    for (int i = 0; i < 600; i++)
        text_append(&tower, "\xCC\x81");
    Name name;
    Error error;
    assert_false(name_read(tower.data, tower.length, &name, &error));
    assert_contains(error.message, "at most 1024 bytes");
    text_free(&tower);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_saves_sixty_times_in_any_minute),
        cmocka_unit_test(an_ipv6_network_counts_as_one_address),
        cmocka_unit_test(an_allowance_is_spent_at_once_and_comes_back_evenly),
        cmocka_unit_test(only_the_nearest_proxy_is_believed),
        cmocka_unit_test(names_are_tidied_or_refused),
        cmocka_unit_test(one_character_cannot_be_endless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
