#include "endgame/table_set.h"
#include "game/support.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint8_t *bytes;
    size_t size;
} Image;

static Image image_of_set(const TableSet *set) {
    Image image = {malloc(table_set_image_bytes(set)), table_set_image_bytes(set)};
    table_set_write(set, image.bytes);
    return image;
}

static Image solved_image(TableSet *set) {
    while (table_set_advance(set))
        continue;
    assert_true(table_set_is_whole(set));
    return image_of_set(set);
}

static void assert_same(Image image, Image other) {
    assert_int_equal(image.size, other.size);
    assert_memory_equal(image.bytes, other.bytes, image.size);
    free(other.bytes);
}

// If a checksum changes, so have the tables that devices keep: raise IMAGE_VERSION.
static void check_round_trip(const Rules *rules, int stones, uint64_t checksum) {
    TableSet solved = TABLE_SET(rules, stones);
    TableSet read = TABLE_SET(rules, stones);
    Image image = solved_image(&solved);
    uint64_t found = 0;
    memcpy(&found, image.bytes, sizeof found);
    assert_int_equal(found, checksum);
    // It is read in the middle of solving, as when another worker has finished first.
    for (int stage = 0; stage < 3; stage++)
        assert_true(table_set_advance(&read));
    assert_true(table_set_read(&read, image.bytes, image.size));
    assert_int_equal(read.tables.stones, stones);
    assert_false(table_set_advance(&read));
    assert_same(image, image_of_set(&read));
    free(image.bytes);
    table_set_clear(&solved);
    table_set_clear(&read);
}

TEST(an_image_gives_back_the_tables_of_its_version) {
    check_round_trip(&TRADITIONAL_RULES, 4, 0x7638fb813c2b99e2);
    check_round_trip(&HOUSE_RULES, 3, 0xa7cc91259775b006);
}

TEST(tables_that_are_part_solved_are_not_offered) {
    TableSet set = TABLE_SET(&TRADITIONAL_RULES, 4);
    while (table_set_advance(&set))
        if (set.pair)
            assert_in_range(set.tables.stones, 0, set.solution.index.stones - 1);
    table_set_clear(&set);
}

static void check_refusals(const Rules *rules, const Rules *other_rules) {
    TableSet set = TABLE_SET(rules, 3);
    TableSet larger = TABLE_SET(rules, 4);
    TableSet other = TABLE_SET(other_rules, 3);
    Image image = solved_image(&set);
    table_set_clear(&set);
    assert_false(table_set_read(&larger, image.bytes, image.size));
    assert_false(table_set_read(&other, image.bytes, image.size));
    // Every byte of the header, and then ever fewer of the tables', from each end.
    for (size_t at = 0; at < image.size; at += 1 + at / 160) {
        for (int end = 0; end < 2; end++) {
            uint8_t *byte = &image.bytes[end ? image.size - 1 - at : at];
            *byte ^= 1 << at % 8;
            assert_false(table_set_read(&set, image.bytes, image.size));
            *byte ^= 1 << at % 8;
        }
        assert_false(table_set_read(&set, image.bytes, at));
    }
    // A weak checksum lets a change to one word be undone by a change to one soon after.
    uint8_t *word = image.bytes + 4096;
    word[7] ^= 0x80;
    for (int bit = 64; bit < 5 * 64; bit++) {
        word[bit / 8] ^= 1 << bit % 8;
        assert_false(table_set_read(&set, image.bytes, image.size));
        word[bit / 8] ^= 1 << bit % 8;
    }
    word[7] ^= 0x80;
    assert_int_equal(set.tables.stones, 0);
    assert_same(image, solved_image(&set));
    free(image.bytes);
    table_set_clear(&set);
}

TEST(an_image_that_is_damaged_or_of_another_set_is_refused) {
    check_refusals(&TRADITIONAL_RULES, &HOUSE_RULES);
    check_refusals(&HOUSE_RULES, &TRADITIONAL_RULES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_gives_back_the_tables_of_its_version),
        cmocka_unit_test(tables_that_are_part_solved_are_not_offered),
        cmocka_unit_test(an_image_that_is_damaged_or_of_another_set_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
