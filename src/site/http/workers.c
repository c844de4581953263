#include "http/workers.h"

#include "store/fields.h"
#include "store/transaction.h"
#include "system/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    // About 30 games, and about 250.
    SHORT_RUN_BYTES = 24 << 10,
    MIDDLING_RUN_BYTES = 192 << 10,
    MAX_WAITING_RUNS = 32,
    // Two, so that one long run does not hold up everyone else's.
    RUN_THREADS = 2,
    THREADS = RUNS + (LANES - RUNS) * RUN_THREADS,
    MAX_BATCH = 256,
};

typedef STAILQ_HEAD(Jobs, Job) Jobs;

typedef struct {
    Workers *workers;
    Lane lane;
    Store *store;
    pthread_t thread;
    bool has_started;
} Worker;

struct Workers {
    WorkersSetup setup;
    Worker threads[THREADS];
    int doorbell;
    struct event *on_doorbell;
    int under_way[LANES]; // by first lane. Only the event loop uses it
    pthread_mutex_t lock; // for all that follows
    pthread_cond_t filled[LANES];
    Jobs waiting[LANES];
    Jobs finished;
    bool is_closing;
};

static void enqueue(Workers *workers, Job *job, Lane lane) {
    pthread_mutex_lock(&workers->lock);
    STAILQ_INSERT_TAIL(&workers->waiting[lane], job, link);
    pthread_mutex_unlock(&workers->lock);
    pthread_cond_signal(&workers->filled[lane]);
}

static void finish(Workers *workers, Job *job) {
    if (!job->denial && job->reply.json)
        text_append_json(&job->reply.text, json_incref(job->reply.json));
    json_decref(job->reply.json);
    job->reply.json = NULL;
    json_decref(job->parsed_body);
    text_free(&job->body);
    pthread_mutex_lock(&workers->lock);
    bool is_first = STAILQ_EMPTY(&workers->finished);
    STAILQ_INSERT_TAIL(&workers->finished, job, link);
    pthread_mutex_unlock(&workers->lock);
    if (is_first)
        eventfd_write(workers->doorbell, 1);
}

static void pass_on(Workers *workers, Job *job) {
    if (!job->denial && !job->reply.is_complete && (++job->task)->handler)
        enqueue(workers, job, job->task->lane);
    else
        finish(workers, job);
}

// False once the workers are closing.
static bool await_job(Worker *worker) {
    Workers *workers = worker->workers;
    pthread_mutex_lock(&workers->lock);
    while (STAILQ_EMPTY(&workers->waiting[worker->lane]) && !workers->is_closing)
        pthread_cond_wait(&workers->filled[worker->lane], &workers->lock);
    bool is_open = !workers->is_closing;
    pthread_mutex_unlock(&workers->lock);
    return is_open;
}

// NULL if none is waiting.
static Job *take_job(Worker *worker) {
    Workers *workers = worker->workers;
    pthread_mutex_lock(&workers->lock);
    Job *job = STAILQ_FIRST(&workers->waiting[worker->lane]);
    if (job)
        STAILQ_REMOVE_HEAD(&workers->waiting[worker->lane], link);
    pthread_mutex_unlock(&workers->lock);
    return job;
}

static Denial prepare_call(const Worker *worker, Job *job) {
    job->call.site = worker->workers->setup.site;
    job->call.store = worker->store;
    job->call.time = live_clock_read(worker->workers->setup.clock);
    if (!job->has_body || job->parsed_body)
        return GRANTED;
    int most_values = job->most_values ? job->most_values : MAX_JSON_VALUES;
    Denial denial = job->body.failed ? DENY(DENIED_BUSY, &job->error, OUT_OF_MEMORY)
                                     : body_read(text_string(&job->body), job->body.length,
                                                 most_values, &job->parsed_body, &job->error);
    text_free(&job->body);
    job->call.body = job->parsed_body;
    return denial;
}

static void do_read(Worker *worker) {
    Job *job = take_job(worker);
    if (!job)
        return;
    job->denial = prepare_call(worker, job);
    if (!job->denial)
        job->denial = transaction_read(job->task->handler, job->call, &job->reply, &job->error);
    pass_on(worker->workers, job);
}

// The jobs are taken after the wait for the lock, so all that came meanwhile share its outcome.
static void do_writes(Worker *worker) {
    Batch batch = batch_begin(worker->store, worker->workers->setup.clock);
    Job *jobs[MAX_BATCH];
    int count = 0;
    for (Job *job; count < MAX_BATCH && (job = take_job(worker)); jobs[count++] = job) {
        job->denial = prepare_call(worker, job);
        if (!job->denial)
            job->denial =
                batch_add(&batch, job->task->handler, job->call, &job->reply, &job->error);
    }
    bool is_stored = batch_commit(&batch);
    for (int i = 0; i < count; i++) {
        if (!is_stored) {
            jobs[i]->denial = DENIED_STORE;
            jobs[i]->error = batch.failure;
        }
        pass_on(worker->workers, jobs[i]);
    }
    store_wipe_log_if_due(worker->store, batch.now_ms);
}

static void *work(void *context) {
    Worker *worker = context;
    // On Linux this lowers only the calling thread.
    if (worker->lane >= LONG_READS)
        setpriority(PRIO_PROCESS, 0, 10);
    while (await_job(worker))
        (worker->lane == WRITES ? do_writes : do_read)(worker);
    return NULL;
}

static void deliver(evutil_socket_t doorbell, short what, void *context) {
    (void)what;
    Workers *workers = context;
    eventfd_read(doorbell, &(eventfd_t){0});
    pthread_mutex_lock(&workers->lock);
    Job *next = STAILQ_FIRST(&workers->finished);
    STAILQ_INIT(&workers->finished);
    pthread_mutex_unlock(&workers->lock);
    for (Job *job; (job = next);) {
        next = STAILQ_NEXT(job, link);
        workers->under_way[job->first_lane]--;
        job->done(job);
    }
}

static bool writes_are_stuck(Workers *workers) {
    if (workers->under_way[WRITES] < workers->setup.most_stuck_writes)
        return false;
    pthread_mutex_lock(&workers->lock);
    const Job *oldest = STAILQ_FIRST(&workers->waiting[WRITES]);
    bool is_stuck = oldest && monotonic_ms() - oldest->submitted_ms > LONGEST_CREDIT_MS;
    pthread_mutex_unlock(&workers->lock);
    return is_stuck;
}

static Denial admit(Workers *workers, Lane lane, Error *error) {
    if (atomic_load(&workers->setup.site->is_stopping))
        return DENY(DENIED_STOPPING, error, "the server is stopping");
    if (lane >= RUNS && workers->under_way[lane] >= MAX_WAITING_RUNS + RUN_THREADS)
        return DENY(DENIED_BUSY, error, "too many runs are waiting to be checked");
    if (lane == WRITES && writes_are_stuck(workers))
        return DENY(DENIED_STORE, error, "too many requests are waiting for the database");
    return GRANTED;
}

void workers_submit(Workers *workers, Job *job) {
    Lane lane = job->task->lane;
    if (lane == RUNS)
        lane += (job->body.length > SHORT_RUN_BYTES) + (job->body.length > MIDDLING_RUN_BYTES);
    job->first_lane = lane;
    job->submitted_ms = monotonic_ms();
    job->denial = admit(workers, lane, &job->error);
    workers->under_way[lane]++;
    if (job->denial)
        finish(workers, job);
    else
        enqueue(workers, job, lane);
}

bool workers_are_idle(const Workers *workers) {
    for (Lane lane = 0; lane < LANES; lane++)
        if (workers->under_way[lane] > 0)
            return false;
    return true;
}

static bool start(Workers *workers, Error *error) {
    const WorkersSetup *setup = &workers->setup;
    if (workers->doorbell < 0)
        return FAIL(error, "cannot make an eventfd: %s", strerror(errno));
    workers->on_doorbell =
        event_new(setup->events, workers->doorbell, EV_READ | EV_PERSIST, deliver, workers);
    if (!workers->on_doorbell || event_add(workers->on_doorbell, NULL) != 0)
        return FAIL(error, OUT_OF_MEMORY);
    for (int i = 0; i < THREADS; i++) {
        Worker *worker = &workers->threads[i];
        worker->workers = workers;
        worker->lane = (Lane)(i < RUNS ? i : RUNS + (i - RUNS) / RUN_THREADS);
        worker->store = worker->lane == WRITES ? setup->database->store
                                               : database_connect(setup->database, error);
        if (!worker->store)
            return false;
    }
    for (Worker *worker = workers->threads; worker < workers->threads + THREADS; worker++) {
        worker->has_started = thread_start(&worker->thread, work, worker);
        if (!worker->has_started)
            return FAIL(error, "cannot start a thread");
    }
    return true;
}

Workers *workers_start(WorkersSetup setup, Error *error) {
    Workers *workers = malloc(sizeof *workers);
    if (!workers) {
        error_set(error, OUT_OF_MEMORY);
        return NULL;
    }
    *workers = (Workers){setup, .doorbell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC),
                         .lock = PTHREAD_MUTEX_INITIALIZER};
    STAILQ_INIT(&workers->finished);
    for (Lane lane = 0; lane < LANES; lane++) {
        workers->filled[lane] = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
        STAILQ_INIT(&workers->waiting[lane]);
    }
    if (start(workers, error))
        return workers;
    workers_stop(workers);
    return NULL;
}

void workers_stop(Workers *workers) {
    if (!workers)
        return;
    pthread_mutex_lock(&workers->lock);
    workers->is_closing = true;
    pthread_mutex_unlock(&workers->lock);
    for (Lane lane = 0; lane < LANES; lane++)
        pthread_cond_broadcast(&workers->filled[lane]);
    for (Worker *worker = workers->threads; worker < workers->threads + THREADS; worker++) {
        if (worker->has_started)
            pthread_join(worker->thread, NULL);
        if (worker->lane != WRITES)
            store_close(worker->store);
    }
    if (workers->on_doorbell)
        event_free(workers->on_doorbell);
    if (workers->doorbell >= 0)
        close(workers->doorbell);
    free(workers);
}
