#include "http/verifying_pool.h"

#include "http/save.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

// Two, so that one long run does not hold up everyone else's.
enum { THREADS = 2, MAX_JOBS = MAX_WAITING_SAVES + THREADS };

typedef struct {
    Text body;
    void *ticket;
    Answer answer;
} Job;

typedef struct {
    VerifyingPool *pool;
    Store *store;
    pthread_t thread;
    bool started;
} Verifier;

// Jobs travel as pointers through two pipes. A write of one is atomic, and there are never enough
// to fill a pipe, so the pipes are the queues and nothing needs a lock.
struct VerifyingPool {
    int waiting[2];
    int finished[2];
    int jobs;
    atomic_bool stopping;
    SaveDone *done;
    struct event *on_finished;
    Verifier verifiers[THREADS];
};

static bool send_job(const int pipe_ends[2], void *job) {
    return write(pipe_ends[1], &job, sizeof job) == sizeof job;
}

// NULL once the pipe is closed, or is empty and does not block.
static Job *receive_job(const int pipe_ends[2]) {
    void *job = NULL;
    while (read(pipe_ends[0], &job, sizeof job) < 0 && errno == EINTR)
        continue;
    return job;
}

static void *check_jobs(void *context) {
    Verifier *verifier = context;
    VerifyingPool *pool = verifier->pool;
#ifdef __linux__
    // On Linux this lowers only the calling thread, so the event loop always comes first.
    setpriority(PRIO_PROCESS, 0, 10);
#endif
    for (Job *job = NULL; (job = receive_job(pool->waiting));) {
        job->answer = save_run(verifier->store, &job->body, &pool->stopping);
        send_job(pool->finished, job);
    }
    return NULL;
}

static void deliver(evutil_socket_t descriptor, short what, void *context) {
    (void)descriptor;
    (void)what;
    VerifyingPool *pool = context;
    for (Job *job = NULL; pool->jobs > 0 && (job = receive_job(pool->finished)); pool->jobs--) {
        pool->done(job->ticket, job->answer);
        free(job);
    }
}

static bool start(VerifyingPool *pool, struct event_base *events, const Store *store,
                  Error *error) {
    if (pipe(pool->waiting) != 0 || pipe(pool->finished) != 0 ||
        evutil_make_socket_nonblocking(pool->finished[0]) != 0)
        return FAIL(error, "cannot make a pipe: %s", strerror(errno));
    pool->on_finished = event_new(events, pool->finished[0], EV_READ | EV_PERSIST, deliver, pool);
    if (!pool->on_finished || event_add(pool->on_finished, NULL) != 0)
        return FAIL(error, OUT_OF_MEMORY);
    for (int i = 0; i < THREADS; i++) {
        Verifier *verifier = &pool->verifiers[i];
        *verifier = (Verifier){.pool = pool, .store = store_connect(store, error)};
        if (!verifier->store)
            return false;
        int failure = pthread_create(&verifier->thread, NULL, check_jobs, verifier);
        if (failure)
            return FAIL(error, "cannot start a thread: %s", strerror(failure));
        verifier->started = true;
    }
    return true;
}

VerifyingPool *verifying_pool_start(struct event_base *events, const Store *store, SaveDone *done,
                                    Error *error) {
    VerifyingPool *pool = malloc(sizeof *pool);
    if (!pool) {
        error_set(error, OUT_OF_MEMORY);
        return NULL;
    }
    *pool = (VerifyingPool){.waiting = {-1, -1}, .finished = {-1, -1}, .done = done};
    if (start(pool, events, store, error))
        return pool;
    verifying_pool_stop(pool);
    return NULL;
}

bool verifying_pool_submit(VerifyingPool *pool, Text *body, void *ticket) {
    Job *job = pool->jobs < MAX_JOBS ? malloc(sizeof *job) : NULL;
    if (!job)
        return false;
    *job = (Job){.body = *body, .ticket = ticket};
    if (!send_job(pool->waiting, job)) {
        free(job);
        return false;
    }
    *body = (Text){0};
    pool->jobs++;
    return true;
}

void verifying_pool_stop(VerifyingPool *pool) {
    if (!pool)
        return;
    atomic_store(&pool->stopping, true);
    close(pool->waiting[1]);
    for (int i = 0; i < THREADS; i++) {
        if (pool->verifiers[i].started)
            pthread_join(pool->verifiers[i].thread, NULL);
        store_close(pool->verifiers[i].store);
    }
    deliver(0, 0, pool);
    if (pool->on_finished)
        event_free(pool->on_finished);
    close(pool->waiting[0]);
    close(pool->finished[0]);
    close(pool->finished[1]);
    free(pool);
}
