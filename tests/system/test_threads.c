#define _GNU_SOURCE // NOLINT: the C library names it, to offer processor affinity
#include "game/support.h"
#include "system/system.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

enum { THREADS = 3 };

static void count_processors(int index, void *context) {
    int *counts = context;
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        counts[index] = CPU_COUNT(&allowed);
}

static void assert_all_threads_run_on_all_processors(void) {
    int before = 0;
    count_processors(0, &before);
    assert_true(before > 0);
    int counts[THREADS] = {0};
    in_parallel(THREADS, count_processors, counts);
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(counts[i], before);
}

TEST(every_helper_may_use_all_the_processors) {
    assert_all_threads_run_on_all_processors();
}

// A filter cannot be lifted, so this test comes last.
TEST(helpers_start_where_a_sandbox_forbids_choosing_processors) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_sched_setaffinity, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
        skip();
    assert_all_threads_run_on_all_processors();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_helper_may_use_all_the_processors),
        cmocka_unit_test(helpers_start_where_a_sandbox_forbids_choosing_processors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
