#include "http/rooms.h"

#include "online/attendance.h"
#include "system/system.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

// News that is not urgent waits for more, and then goes a few rooms at a time, between the turns.
enum { GATHERING_MS = 500, UNHURRIED_JOBS = 4 };

typedef struct Listener {
    struct Room *room;
    Stream *stream;
    LIST_ENTRY(Listener) link;
    Subnet subnet;
    int side;
    bool is_new; // it has had no event yet
    Digest token;
} Listener;

// It lasts while it has a listener, or a job that is fetching its state.
typedef struct Room {
    Id id; // first, for compare_ids
    Rooms *rooms;
    Task tasks[2];
    bool has_changed; // since the last fetch began
    bool is_urgent;
    bool is_fetching;
    double due_ms; // 0 unless it is in the queue
    LIST_HEAD(, Listener) listeners;
    LIST_ENTRY(Room) link;
    TAILQ_ENTRY(Room) queue_link;
} Room;

typedef struct {
    Job job; // first, as `done` is given it
    Room *room;
    bool is_for_all; // and not only for new listeners
} Fetch;

struct Rooms {
    struct event_base *events;
    Workers *workers;
    Site *site;
    LiveClock *clock;
    void *by_id;
    LIST_HEAD(, Room) all;
    TAILQ_HEAD(, Room) queue;
    int fetches;
    int streams;
    unsigned closings;
};

static Room *find(Rooms *rooms, const Id *id) {
    Room **found = tfind(id, &rooms->by_id, compare_ids);
    return found ? *found : NULL;
}

static Room *find_or_make(Rooms *rooms, const Listening *listening) {
    Room *room = find(rooms, &listening->id);
    if (room || !(room = malloc(sizeof *room)))
        return room;
    *room = (Room){listening->id, rooms, .tasks = {{STREAMS, listening->show}}};
    if (!tsearch(room, &rooms->by_id, compare_ids)) {
        free(room);
        return NULL;
    }
    LIST_INSERT_HEAD(&rooms->all, room, link);
    return room;
}

static void leave_queue(Room *room) {
    if (room->due_ms != 0)
        TAILQ_REMOVE(&room->rooms->queue, room, queue_link);
    room->due_ms = 0;
}

static void end_streams(Room *room) {
    for (Listener *one = LIST_FIRST(&room->listeners); one; one = LIST_NEXT(one, link))
        stream_end(one->stream);
}

static void on_fetched(Job *job);

static void fetch(Room *room) {
    leave_queue(room);
    Fetch *fetching = malloc(sizeof *fetching);
    if (!fetching) {
        end_streams(room);
        return;
    }
    *fetching =
        (Fetch){{room->tasks, {.id = room->id.text}, .done = on_fetched}, room, room->has_changed};
    room->has_changed = room->is_urgent = false;
    room->is_fetching = true;
    room->rooms->fetches++;
    workers_submit(room->rooms->workers, &fetching->job);
}

// Does what the room now calls for. One fetch at a time keeps its events in order.
static void attend_to(Room *room) {
    Rooms *rooms = room->rooms;
    if (room->is_fetching)
        return;
    if (LIST_EMPTY(&room->listeners)) {
        leave_queue(room);
        tdelete(room, &rooms->by_id, compare_ids);
        LIST_REMOVE(room, link);
        free(room);
    } else if (room->is_urgent) {
        fetch(room);
    } else if (room->has_changed && room->due_ms == 0) {
        room->due_ms = monotonic_ms() + GATHERING_MS;
        TAILQ_INSERT_TAIL(&rooms->queue, room, queue_link);
    }
}

void rooms_send_due(Rooms *rooms) {
    for (Room *room; rooms->fetches < UNHURRIED_JOBS && (room = TAILQ_FIRST(&rooms->queue)) &&
                     room->due_ms <= monotonic_ms();)
        fetch(room);
}

// If there is no state to give, the streams end, and their clients ask again and learn why.
static void on_fetched(Job *job) {
    Fetch *fetched = (Fetch *)job;
    Room *room = fetched->room;
    Rooms *rooms = room->rooms;
    Frame *frame = job->denial || !job->reply.text.length ? NULL : frame_make(&job->reply.text);
    for (Listener *one = LIST_FIRST(&room->listeners); frame && one; one = LIST_NEXT(one, link)) {
        if (fetched->is_for_all || one->is_new)
            stream_send(one->stream, frame);
        one->is_new = false;
    }
    if (!frame)
        end_streams(room);
    frame_release(frame);
    reply_free(&job->reply);
    free(fetched);
    room->is_fetching = false;
    rooms->fetches--;
    attend_to(room);
    rooms_send_due(rooms);
}

static void note_change(Room *room, bool is_urgent) {
    room->has_changed = true;
    room->is_urgent |= is_urgent;
    attend_to(room);
}

static void end_streams_of(Rooms *rooms, const char *closed_keys) {
    rooms->closings++;
    for (Room *room = LIST_FIRST(&rooms->all); room; room = LIST_NEXT(room, link))
        for (Listener *one = LIST_FIRST(&room->listeners); one; one = LIST_NEXT(one, link))
            if (one->token.text[0] && strstr(closed_keys, one->token.text))
                stream_end(one->stream);
}

void rooms_hear(Rooms *rooms, const Job *job) {
    if (!job->denial && job->reply.closed_keys.length)
        end_streams_of(rooms, text_string(&job->reply.closed_keys));
    for (int i = 0; !job->denial && i < job->reply.news_count; i++) {
        Room *room = find(rooms, &job->reply.news[i].id);
        if (room)
            note_change(room, job->reply.news[i].is_urgent);
    }
}

unsigned rooms_closings(const Rooms *rooms) {
    return rooms->closings;
}

void rooms_change_all(Rooms *rooms) {
    for (Room *next = LIST_FIRST(&rooms->all), *room; (room = next);) {
        next = LIST_NEXT(room, link);
        note_change(room, false);
    }
}

// A player's first stream, and the closing of their last, are urgent news.
static void count_stream(const Listener *listener, int change) {
    Room *room = listener->room;
    Rooms *rooms = room->rooms;
    rooms->streams += change;
    if (listener->side != NOBODY &&
        attendance_note(rooms->site->attendance, &room->id, (Side)listener->side, change,
                        live_clock_read(rooms->clock).now_ms))
        room->has_changed = room->is_urgent = true;
}

static void on_closed(void *context) {
    Listener *listener = context;
    Room *room = listener->room;
    LIST_REMOVE(listener, link);
    count_stream(listener, -1);
    free(listener);
    attend_to(room);
}

static int streams_from(const Rooms *rooms, Subnet subnet) {
    int count = 0;
    for (const Room *room = LIST_FIRST(&rooms->all); room; room = LIST_NEXT(room, link))
        for (const Listener *one = LIST_FIRST(&room->listeners); one; one = LIST_NEXT(one, link))
            count += one->subnet == subnet;
    return count;
}

Denial rooms_listen(Rooms *rooms, Request *request, const Listening *listening, Error *error) {
    if (rooms->streams >= MAX_STREAMS)
        return DENY(DENIED_BUSY, error, "the server holds its most streams, %d", MAX_STREAMS);
    if (streams_from(rooms, listening->subnet) >= rooms->site->address_share)
        return DENY(DENIED_ADDRESS_LIMIT, error, "an address may hold %d streams",
                    rooms->site->address_share);
    Room *room = find_or_make(rooms, listening);
    Listener *listener = room ? malloc(sizeof *listener) : NULL;
    Stream *stream = listener ? stream_open(rooms->events, request, on_closed, listener) : NULL;
    if (stream) {
        *listener = (Listener){room, stream, .subnet = listening->subnet, .side = listening->side,
                               .is_new = true};
        if (listening->token)
            listener->token = digest_of_text(listening->token);
        LIST_INSERT_HEAD(&room->listeners, listener, link);
        count_stream(listener, 1);
        room->is_urgent = true;
    } else {
        free(listener);
    }
    if (room)
        attend_to(room);
    return stream ? GRANTED : DENY(DENIED_BUSY, error, "the server has no room for another stream");
}

int rooms_streams(const Rooms *rooms) {
    return rooms->streams;
}

void rooms_end_streams(Rooms *rooms) {
    for (Room *room = LIST_FIRST(&rooms->all); room; room = LIST_NEXT(room, link))
        end_streams(room);
}

Rooms *rooms_open(struct event_base *events, Workers *workers, Site *site, LiveClock *clock) {
    Rooms *rooms = malloc(sizeof *rooms);
    if (rooms) {
        *rooms = (Rooms){events, workers, site, .clock = clock};
        TAILQ_INIT(&rooms->queue);
    }
    return rooms;
}

void rooms_close(Rooms *rooms) {
    for (Room *next = rooms ? LIST_FIRST(&rooms->all) : NULL, *room; (room = next);) {
        next = LIST_NEXT(room, link);
        // So that those who are left are not sent the news of each one's going.
        room->is_fetching = true;
        while (!LIST_EMPTY(&room->listeners))
            stream_close(LIST_FIRST(&room->listeners)->stream);
        room->is_fetching = false;
        attend_to(room);
    }
    free(rooms);
}
