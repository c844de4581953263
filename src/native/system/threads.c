#define _GNU_SOURCE // NOLINT: the C library names it, to offer processor affinity
#include "system/system.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

// A deep search needs more than the 128 KiB that some systems give a thread.
enum { STACK_BYTES = 4 << 20 };

// Linux often queues a new thread behind its parent, where it waits some milliseconds for the load
// balancer. That would cost a short search all that it gains from a helper.
#ifdef __GLIBC__
typedef cpu_set_t Processors;

static bool start_elsewhere(pthread_attr_t *attributes, Processors *allowed) {
    if (sched_getaffinity(0, sizeof *allowed, allowed) != 0 || CPU_COUNT(allowed) < 2)
        return false;
    // Where a sandbox forbids this call, pthread_create would fail.
    if (sched_setaffinity(0, sizeof *allowed, allowed) != 0)
        return false;
    Processors others = *allowed;
    CPU_CLR(sched_getcpu(), &others);
    return pthread_attr_setaffinity_np(attributes, sizeof others, &others) == 0;
}

static void run_on(const Processors *allowed) {
    sched_setaffinity(0, sizeof *allowed, allowed);
}
#else
typedef char Processors;
#define start_elsewhere(attributes, allowed) false
#define run_on(allowed) (void)(allowed)
#endif

typedef struct {
    ThreadWork *work;
    void *context;
    int index;
    pthread_t thread;
    const Processors *allowed; // NULL if it starts with them all
} Helper;

static void *help(void *context) {
    const Helper *helper = context;
    // First, as a program that the work spawns would inherit the narrower set.
    if (helper->allowed)
        run_on(helper->allowed);
    helper->work(helper->index, helper->context);
    return NULL;
}

static bool attributes_open(pthread_attr_t *attributes) {
    if (pthread_attr_init(attributes) != 0)
        return false;
    pthread_attr_setstacksize(attributes, STACK_BYTES);
    return true;
}

bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context) {
    pthread_attr_t attributes;
    if (!attributes_open(&attributes))
        return false;
    bool started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

// Gives how many threads there are then, with this one.
static int start_helpers(Helper *helpers, int threads, Helper model, Processors *allowed) {
    pthread_attr_t attributes;
    if (threads < 2 || !attributes_open(&attributes))
        return 1;
    model.allowed = start_elsewhere(&attributes, allowed) ? allowed : NULL;
    for (model.index = 1; model.index < threads && model.index < MAX_THREADS; model.index++) {
        Helper *helper = &helpers[model.index];
        *helper = model;
        if (pthread_create(&helper->thread, &attributes, help, helper) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    return model.index;
}

void in_parallel(int threads, ThreadWork *work, void *context) {
    Helper helpers[MAX_THREADS];
    Processors allowed;
    int started =
        start_helpers(helpers, threads, (Helper){.work = work, .context = context}, &allowed);
    work(0, context);
    for (int i = 1; i < started; i++)
        pthread_join(helpers[i].thread, NULL);
}

int processor_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > MAX_THREADS ? MAX_THREADS : (int)count;
}
