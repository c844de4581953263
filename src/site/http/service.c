#include "http/service.h"

#include "accounts/deletion.h"
#include "classes/dissolution.h"
#include "http/log.h"
#include "matchmaking/matchmaker.h"
#include "matchmaking/roll_call.h"
#include "matchmaking/seek_limits.h"
#include "moderation/orders.h"
#include "online/attendance.h"
#include "online/shares.h"
#include "online/upkeep.h"
#include "ratings/ranking.h"
#include "store/transaction.h"
#include "sync/space.h"
#include "system/system.h"

#include <math.h>

enum {
    SWEEP_PULSES = 60000 / PULSE_MS,
    TRIAL_WRITE_MS = 1000,
    NOTICEABLE_LAG_MS = 500,
};

// The host may have acted from the command line, so this reads the host's revision into `carried`.
// It holds even if the batch fails, as a full disk need not be full for the host.
static Denial beat(const Call *call, Reply *reply, Error *error) {
    *(Reading *)reply->carried =
        (Reading){host_revision(call->store), store_log_is_long(call->store)};
    ranking_upkeep(call->store);
    TRY(matchmaker_upkeep(call, reply, error));
    TRY(classes_upkeep(call, reply, error));
    TRY(accounts_upkeep(call, reply, error));
    return online_upkeep(call, reply, error);
}

static Denial beat_and_write(const Call *call, Reply *reply, Error *error) {
    if (call->time.now_ms - stored_time(call->store) >= TRIAL_WRITE_MS)
        store_time(call);
    return beat(call, reply, error);
}

static Denial copy_log(const Call *call, Reply *reply, Error *error) {
    (void)error;
    transaction_stop_reading(call->store);
    *(bool *)reply->carried = store_copy_log(call->store);
    return GRANTED;
}

static Denial tell_writer(const Call *call, Reply *reply, Error *error) {
    (void)error;
    store_note_log_copied(call->store, *(const bool *)reply->carried);
    return GRANTED;
}

static void on_log_copied(Job *job) {
    reply_free(&job->reply);
    ((Checkpoint *)job)->is_under_way = false;
}

static void start_checkpoint(Service *service) {
    static const Task COPY_LOG[] = {{CHECKPOINTS, copy_log}, {WRITES, tell_writer}, {0}};
    if (service->checkpoint.is_under_way)
        return;
    service->checkpoint = (Checkpoint){
        {COPY_LOG, .done = on_log_copied, .reply.carried = &service->checkpoint.is_copied},
        .is_under_way = true};
    workers_submit(service->workers, &service->checkpoint.job);
}

void service_hear(Service *service, const Job *job) {
    rooms_hear(service->rooms, job);
    master_queue_hear(service->master_queue, job);
}

static void on_beaten(Job *job) {
    Pulse *pulse = (Pulse *)job;
    service_hear(pulse->service, job);
    if (pulse->reading.host_revision != pulse->host_revision) {
        pulse->host_revision = pulse->reading.host_revision;
        rooms_change_all(pulse->service->rooms);
    }
    if (pulse->reading.log_is_long)
        start_checkpoint(pulse->service);
    reply_free(&job->reply);
    pulse->is_under_way = false;
}

// Clients count the clocks down by themselves, so they are told when the live clock stops, starts
// or turns out to have stood still.
static void follow_clock(Service *service, LiveTime time) {
    Pulse *pulse = &service->pulse;
    double lag_ms = monotonic_ms() - (double)time.now_ms;
    if (time.runs == pulse->clock_ran &&
        (!time.runs || fabs(lag_ms - pulse->clock_lag_ms) < NOTICEABLE_LAG_MS))
        return;
    Error error;
    if (!time.runs && !live_clock_check(&service->clock, &error)) {
        error_locate(&error, "%s The clocks stand still", date_text(calendar_ms()).text);
        log_text(error.message);
    }
    pulse->clock_ran = time.runs;
    pulse->clock_lag_ms = lag_ms;
    rooms_change_all(service->rooms);
}

// It comes from the event loop and goes through the writer, so the live clock runs only if both do.
static void on_pulse(evutil_socket_t descriptor, short what, void *context) {
    static const Task BEAT[] = {{WRITES, beat}, {0}};
    static const Task BEAT_AND_WRITE[] = {{WRITES, beat_and_write}, {0}};
    (void)descriptor;
    (void)what;
    Service *service = context;
    Pulse *pulse = &service->pulse;
    LiveTime time = live_clock_read(&service->clock);
    follow_clock(service, time);
    rooms_send_due(service->rooms);
    if (time.runs)
        master_queue_resume(service->master_queue);
    if (++pulse->count % SWEEP_PULSES == 0)
        attendance_sweep(service->site.attendance, time.now_ms);
    if (pulse->is_under_way)
        return;
    pulse->job = (Job){pulse->must_write ? BEAT_AND_WRITE : BEAT, .done = on_beaten,
                       .reply.carried = &pulse->reading};
    pulse->is_under_way = true;
    pulse->must_write = false;
    workers_submit(service->workers, &pulse->job);
}

static bool start_pulse(Service *service, struct event_base *events, Error *error) {
    Pulse *pulse = &service->pulse;
    pulse->service = service;
    pulse->timer = event_new(events, -1, EV_PERSIST, on_pulse, service);
    if (!pulse->timer || event_add(pulse->timer, &(struct timeval){0, 1000 * PULSE_MS}) != 0)
        return FAIL(error, OUT_OF_MEMORY);
    on_pulse(-1, 0, service);
    while (pulse->is_under_way)
        event_base_loop(events, EVLOOP_ONCE);
    return true;
}

static bool start_master(Service *service, Error *error) {
    if (!service->site.proved_master)
        return true;
    service->master_queue = master_queue_open(&service->site, service->workers, service->rooms);
    return service->master_queue || FAIL(error, OUT_OF_MEMORY);
}

bool service_open(Service *service, struct event_base *events, ServiceOptions options,
                  Error *error) {
    uint64_t timeline = 0;
    if (!random_seed(&timeline, error))
        return false;
    if (options.proof_files.proof &&
        !(service->site.proved_master = proved_master_open(options.proof_files, error)))
        return false;
    service->has_database = true;
    if (!database_open(&service->database, options.database, TO_SERVE, log_text, error))
        return false;
    Store *store = service->database.store;
    shares_start(store);
    seek_limits_start(store);
    space_start(store);
    int64_t stored_ms = stored_time(store);
    if (!store_check(store, error))
        return FAIL_AT(error, "cannot use %s", store_path(store));
    service->clock = live_clock_start(SYSTEM_CLOCK, stored_ms);
    service->site.attendance = attendance_open(stored_ms);
    service->site.roll_call = roll_call_open();
    service->site.hall_lists = &service->hall_lists;
    service->site.account_limits = &service->account_limits;
    service->site.address_share = options.address_share;
    service->site.quota_bytes = (int64_t)options.quota_kib << 10;
    service->site.sync_space_bytes = (int64_t)options.sync_space_mib << 20;
    service->site.timeline = (int64_t)(timeline >> 1);
    service->workers = workers_start((WorkersSetup){events, &service->database, &service->site,
                                                    &service->clock, options.most_stuck_writes},
                                     error);
    if (!service->workers)
        return false;
    service->rooms = rooms_open(events, service->workers, &service->site, &service->clock);
    if (!service->rooms || !service->site.attendance || !service->site.roll_call)
        return FAIL(error, OUT_OF_MEMORY);
    return start_pulse(service, events, error) && start_master(service, error);
}

bool service_can_write(Service *service, Error *error) {
    service->pulse.must_write = true;
    return live_clock_check(&service->clock, error);
}

void service_stop(Service *service) {
    atomic_store(&service->site.is_stopping, true);
    event_del(service->pulse.timer);
    rooms_end_streams(service->rooms);
}

void service_close(Service *service) {
    if (service->pulse.timer)
        event_free(service->pulse.timer);
    rooms_close(service->rooms);
    workers_stop(service->workers);
    master_queue_close(service->master_queue);
    proved_master_close(service->site.proved_master);
    attendance_close(service->site.attendance);
    roll_call_close(service->site.roll_call);
    list_cache_free(&service->hall_lists);
    if (service->has_database)
        database_close(&service->database);
}
