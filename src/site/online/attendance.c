#include "online/attendance.h"

#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <sys/queue.h>

// A word puts off the other side's claim, which they should see once it has drawn this much nearer.
enum { NOTICEABLE_ABSENCE_MS = LEFT_AFTER_MS / 10 };

typedef struct Visits {
    Id game; // first, for compare_ids
    int streams[2];
    int64_t heard_ms[2];
    bool was_heard[2];
    LIST_ENTRY(Visits) link;
} Visits;

struct Attendance {
    pthread_mutex_t lock;
    void *by_game;
    LIST_HEAD(, Visits) all;
    int64_t opened_ms;
};

Attendance *attendance_open(int64_t now_ms) {
    Attendance *attendance = malloc(sizeof *attendance);
    if (attendance)
        *attendance = (Attendance){.lock = PTHREAD_MUTEX_INITIALIZER, .opened_ms = now_ms};
    return attendance;
}

static void forget(Attendance *attendance, Visits *visits) {
    tdelete(visits, &attendance->by_game, compare_ids);
    LIST_REMOVE(visits, link);
    free(visits);
}

void attendance_close(Attendance *attendance) {
    for (Visits *next = attendance ? LIST_FIRST(&attendance->all) : NULL, *one; (one = next);) {
        next = LIST_NEXT(one, link);
        forget(attendance, one);
    }
    free(attendance);
}

static Visits *find(Attendance *attendance, const Id *game) {
    Visits **found = tfind(game, &attendance->by_game, compare_ids);
    return found ? *found : NULL;
}

static Visits *find_or_add(Attendance *attendance, const Id *game) {
    Visits *visits = find(attendance, game);
    if (visits || !(visits = malloc(sizeof *visits)))
        return visits;
    *visits = (Visits){*game, .heard_ms = {attendance->opened_ms, attendance->opened_ms}};
    if (!tsearch(visits, &attendance->by_game, compare_ids)) {
        free(visits);
        return NULL;
    }
    LIST_INSERT_HEAD(&attendance->all, visits, link);
    return visits;
}

Presence attendance_of(Attendance *attendance, const Id *game, int64_t now_ms) {
    Presence presence;
    pthread_mutex_lock(&attendance->lock);
    const Visits *visits = find(attendance, game);
    for (Side side = WHITE; side <= BLACK; side++) {
        int64_t heard_ms = visits ? visits->heard_ms[side] : attendance->opened_ms;
        presence.connected[side] = visits && visits->streams[side] > 0;
        presence.was_heard[side] = visits && visits->was_heard[side];
        // The live clock goes back a little when a write fails.
        presence.away_ms[side] = now_ms > heard_ms ? now_ms - heard_ms : 0;
    }
    pthread_mutex_unlock(&attendance->lock);
    return presence;
}

bool attendance_note(Attendance *attendance, const Id *game, Side side, int streams,
                     int64_t now_ms) {
    pthread_mutex_lock(&attendance->lock);
    Visits *visits = find_or_add(attendance, game);
    bool is_news = false;
    if (visits) {
        bool was_connected = visits->streams[side] > 0;
        visits->streams[side] += streams;
        is_news = was_connected != (visits->streams[side] > 0) ||
                  (!was_connected && now_ms - visits->heard_ms[side] > NOTICEABLE_ABSENCE_MS);
        visits->heard_ms[side] = now_ms;
        visits->was_heard[side] = true;
    }
    pthread_mutex_unlock(&attendance->lock);
    return is_news;
}

void attendance_note_gone(Attendance *attendance, const Id *game, Side side) {
    pthread_mutex_lock(&attendance->lock);
    Visits *visits = find(attendance, game);
    if (visits)
        visits->was_heard[side] = false;
    pthread_mutex_unlock(&attendance->lock);
}

// A pupil is noted as White in a game that has the pupil's id.
void attendance_note_pupil(Attendance *attendance, const Id *pupil, int64_t now_ms) {
    attendance_note(attendance, pupil, WHITE, 0, now_ms);
}

void attendance_note_pupil_gone(Attendance *attendance, const Id *pupil) {
    attendance_note_gone(attendance, pupil, WHITE);
}

bool pupil_is_present(Attendance *attendance, const Id *pupil, int64_t now_ms) {
    Presence presence = attendance_of(attendance, pupil, now_ms);
    return was_there_within(&presence, WHITE, PUPIL_PRESENT_MS);
}

void attendance_sweep(Attendance *attendance, int64_t now_ms) {
    pthread_mutex_lock(&attendance->lock);
    for (Visits *next = LIST_FIRST(&attendance->all), *one; (one = next);) {
        next = LIST_NEXT(one, link);
        bool is_deserted = true;
        for (Side side = WHITE; side <= BLACK; side++)
            is_deserted &= one->streams[side] <= 0 && now_ms - one->heard_ms[side] > LEFT_AFTER_MS;
        if (is_deserted)
            forget(attendance, one);
    }
    pthread_mutex_unlock(&attendance->lock);
}
