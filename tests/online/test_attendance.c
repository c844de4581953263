// Which pupils are present.
#include "game/support.h"

#include "online/attendance.h"

TEST(a_pupil_is_present_for_a_while_after_each_word) {
    Attendance *attendance = attendance_open(1);
    Id pupil = id_of("23456789ab");
    int64_t heard_ms = 1000;
    assert_false(pupil_is_present(attendance, &pupil, heard_ms));
    attendance_note_pupil(attendance, &pupil, heard_ms);
    attendance_sweep(attendance, heard_ms + PUPIL_PRESENT_MS - 1);
    assert_true(pupil_is_present(attendance, &pupil, heard_ms + PUPIL_PRESENT_MS - 1));
    assert_false(pupil_is_present(attendance, &pupil, heard_ms + PUPIL_PRESENT_MS));
    attendance_close(attendance);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pupil_is_present_for_a_while_after_each_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
