#include "http/master_queue.h"

#include "http/log.h"
#include "system/system.h"

#include <search.h>
#include <stdlib.h>

typedef struct Waiting {
    Id game; // first, for compare_ids
    STAILQ_ENTRY(Waiting) link;
} Waiting;

typedef enum { STARTING, PLAYING, WITHDRAWN } MasterState;

struct MasterQueue {
    Job job; // first, as `done` is given it
    MasterAnswer answer;
    bool is_under_way;
    bool must_look_around; // for games that are not in the queue
    MasterState state;
    Site *site;
    Workers *workers;
    Rooms *rooms;
    void *by_id;
    STAILQ_HEAD(, Waiting) waiting;
    int count;
};

static void say(Error message) {
    error_locate(&message, "%s The proved master", date_text(calendar_ms()).text);
    log_text(message.message);
}

static void add(MasterQueue *queue, const Id *game) {
    if (tfind(game, &queue->by_id, compare_ids))
        return;
    Waiting *one = malloc(sizeof *one);
    if (one)
        one->game = *game;
    if (!one || !tsearch(one, &queue->by_id, compare_ids)) {
        free(one);
        queue->must_look_around = true;
        return;
    }
    STAILQ_INSERT_TAIL(&queue->waiting, one, link);
    queue->count++;
}

static Id take_first(MasterQueue *queue) {
    Waiting *first = STAILQ_FIRST(&queue->waiting);
    Id game = first->game;
    STAILQ_REMOVE_HEAD(&queue->waiting, link);
    tdelete(first, &queue->by_id, compare_ids);
    free(first);
    queue->count--;
    return game;
}

static void add_from_news(MasterQueue *queue, const Job *job) {
    for (int i = 0; !job->denial && i < job->reply.news_count; i++)
        if (job->reply.news[i].awaits_master && queue->state != WITHDRAWN)
            add(queue, &job->reply.news[i].id);
}

// Its opponents see it come and go.
static void set_state(MasterQueue *queue, MasterState state) {
    queue->state = state;
    atomic_store(&queue->site->proved_rules,
                 state == PLAYING ? proved_master_rules(queue->site->proved_master) : NULL);
    rooms_change_all(queue->rooms);
}

// What may succeed later waits for a pulse, so that a failing disk is not tried without rest.
static bool may_pass(Denial denial) {
    return DENIAL_FORMS[denial].retry_seconds > 0;
}

static void end_job(MasterQueue *queue) {
    Job *job = &queue->job;
    if (job->denial == DENIED_RECORD && !atomic_load(&queue->site->is_stopping)) {
        set_state(queue, WITHDRAWN);
        error_locate(&job->error, "not offered until the server is restarted");
        say(job->error);
    }
    add_from_news(queue, job);
    reply_free(&job->reply);
    queue->is_under_way = false;
    if (!may_pass(job->denial))
        master_queue_resume(queue);
}

static void on_looked_around(Job *job) {
    MasterQueue *queue = (MasterQueue *)job;
    queue->must_look_around |= job->denial != GRANTED;
    if (!job->denial && queue->state == STARTING) {
        set_state(queue, PLAYING);
        error_set(&job->error, "its proof has passed the check, and it plays under %s rules",
                  proved_master_rules(queue->site->proved_master)->name);
        say(job->error);
    }
    end_job(queue);
}

static void on_answered(Job *job) {
    MasterQueue *queue = (MasterQueue *)job;
    MasterAnswer *answer = &queue->answer;
    rooms_hear(queue->rooms, job);
    if (may_pass(job->denial))
        add(queue, &answer->game);
    if (!job->denial && answer->is_unproved) {
        error_locate(&answer->doubt, "its turn in game %s is not proved", answer->game.text);
        say(answer->doubt);
    }
    end_job(queue);
}

void master_queue_resume(MasterQueue *queue) {
    static const Task START[] = {{PROVING, master_check_proof},
                                 {WRITES, master_enrol},
                                 {PROVING, master_count},
                                 {PROVING, master_look_around},
                                 {0}};
    static const Task LOOK_AROUND[] = {{PROVING, master_look_around}, {0}};
    static const Task ANSWER[] = {{PROVING, master_decide}, {WRITES, master_answer}, {0}};
    if (!queue || queue->is_under_way || queue->state == WITHDRAWN ||
        atomic_load(&queue->site->is_stopping))
        return;
    if (queue->must_look_around) {
        queue->must_look_around = false;
        queue->job =
            (Job){queue->state == STARTING ? START : LOOK_AROUND, .done = on_looked_around};
    } else if (queue->count > 0) {
        queue->answer = (MasterAnswer){.games_waiting = queue->count};
        queue->answer.game = take_first(queue);
        queue->job = (Job){ANSWER, .done = on_answered, .reply.carried = &queue->answer};
    } else {
        return;
    }
    queue->is_under_way = true;
    workers_submit(queue->workers, &queue->job);
}

void master_queue_hear(MasterQueue *queue, const Job *job) {
    if (!queue)
        return;
    int count = queue->count;
    add_from_news(queue, job);
    if (queue->count > count)
        master_queue_resume(queue);
}

MasterQueue *master_queue_open(Site *site, Workers *workers, Rooms *rooms) {
    MasterQueue *queue = malloc(sizeof *queue);
    if (queue) {
        *queue = (MasterQueue){
            .must_look_around = true, .site = site, .workers = workers, .rooms = rooms};
        STAILQ_INIT(&queue->waiting);
    }
    return queue;
}

void master_queue_close(MasterQueue *queue) {
    while (queue && queue->count > 0)
        take_first(queue);
    free(queue);
}
