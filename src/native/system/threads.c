#define _GNU_SOURCE // NOLINT: the C library names it, to offer processor affinity
#include "system/system.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

// A deep search needs more than the 128 KiB that some systems give a thread.
enum { STACK_BYTES = 4 << 20 };

typedef struct {
    ThreadWork *work;
    void *context;
    int index;
    pthread_t thread;
} Helper;

static void *help(void *context) {
    const Helper *helper = context;
    helper->work(helper->index, helper->context);
    return NULL;
}

bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

// Linux often queues a new thread behind its parent, where it waits some milliseconds for the load
// balancer. That would cost a short search all that it gains from a helper.
static void move_to_another_processor(pthread_t thread) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    cpu_set_t others = allowed;
    CPU_CLR(sched_getcpu(), &others);
    pthread_setaffinity_np(thread, sizeof others, &others);
    pthread_setaffinity_np(thread, sizeof allowed, &allowed);
#else
    (void)thread;
#endif
}

void in_parallel(int threads, ThreadWork *work, void *context) {
    Helper helpers[MAX_THREADS];
    int started = 1;
    for (; started < threads && started < MAX_THREADS; started++) {
        helpers[started] = (Helper){.work = work, .context = context, .index = started};
        if (!thread_start(&helpers[started].thread, help, &helpers[started]))
            break;
        move_to_another_processor(helpers[started].thread);
    }
    work(0, context);
    for (int i = 1; i < started; i++)
        pthread_join(helpers[i].thread, NULL);
}

int processor_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > MAX_THREADS ? MAX_THREADS : (int)count;
}
