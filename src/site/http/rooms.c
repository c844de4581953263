#include "http/rooms.h"

#include "system/system.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

typedef struct Listener {
    struct Room *room;
    Stream *stream;
    LIST_ENTRY(Listener) link;
    int side;
    bool is_new; // it has had no event yet
    Digest origin;
} Listener;

typedef struct Room {
    Id id; // first, so that a room and its id compare alike
    bool has_changed;
    bool is_urgent;
    bool is_queued;
    int connections[2];
    double heard_ms[2];
    Operation *show;
    Rooms *rooms;
    LIST_HEAD(, Listener) listeners;
    LIST_ENTRY(Room) link;
    LIST_ENTRY(Room) queue_link;
} Room;

struct Rooms {
    void *by_id;
    LIST_HEAD(, Room) all;
    LIST_HEAD(, Room) with_news;
    struct event *nudge;
    double opened_ms;
    int streams;
};

static int compare_ids(const void *a, const void *b) {
    return strcmp(a, b);
}

static Room *find(Rooms *rooms, const Id *id) {
    Room **found = tfind(id, &rooms->by_id, compare_ids);
    return found ? *found : NULL;
}

// Nobody counts as away for longer than the server has been up.
static Room *find_or_make(Rooms *rooms, const Id *id) {
    Room *room = find(rooms, id);
    if (room || !(room = malloc(sizeof *room)))
        return room;
    *room = (Room){*id, .heard_ms = {rooms->opened_ms, rooms->opened_ms}, .rooms = rooms};
    if (!tsearch(room, &rooms->by_id, compare_ids)) {
        free(room);
        return NULL;
    }
    LIST_INSERT_HEAD(&rooms->all, room, link);
    return room;
}

static void remove_room(Rooms *rooms, Room *room) {
    tdelete(room, &rooms->by_id, compare_ids);
    LIST_REMOVE(room, link);
    if (room->is_queued)
        LIST_REMOVE(room, queue_link);
    free(room);
}

static void queue(Room *room, bool has_changed, bool is_urgent) {
    if (LIST_EMPTY(&room->listeners))
        return;
    if (!room->is_queued)
        LIST_INSERT_HEAD(&room->rooms->with_news, room, queue_link);
    room->is_queued = true;
    room->has_changed |= has_changed;
    room->is_urgent |= is_urgent;
    if (is_urgent)
        event_active(room->rooms->nudge, 0, 0);
}

static Presence presence_in(void *context, const Id *game) {
    Rooms *rooms = context;
    const Room *room = find(rooms, game);
    Presence presence;
    for (Side side = WHITE; side <= BLACK; side++) {
        presence.connected[side] = room && room->connections[side] > 0;
        presence.away_ms[side] =
            (int64_t)(monotonic_ms() - (room ? room->heard_ms[side] : rooms->opened_ms));
    }
    return presence;
}

static void heard_from(void *rooms, const Id *game, Side side) {
    Room *room = find_or_make(rooms, game);
    if (!room)
        return;
    // That puts off the other's claim, which they should see once it has drawn near.
    double away_ms = monotonic_ms() - room->heard_ms[side];
    room->heard_ms[side] = monotonic_ms();
    if (room->connections[side] == 0 && away_ms > LEFT_AFTER_MS / 10.0)
        queue(room, true, false);
}

static void changed(void *rooms, const Id *id, bool urgent) {
    Room *room = find(rooms, id);
    if (room)
        queue(room, true, urgent);
}

void rooms_change_all(Rooms *rooms) {
    for (Room *room = LIST_FIRST(&rooms->all); room; room = LIST_NEXT(room, link))
        queue(room, true, false);
}

int rooms_streams(const Rooms *rooms) {
    return rooms->streams;
}

LiveHost rooms_as_host(Rooms *rooms) {
    return (LiveHost){presence_in, heard_from, changed, rooms};
}

Rooms *rooms_open(struct event *nudge) {
    Rooms *rooms = malloc(sizeof *rooms);
    if (rooms)
        *rooms = (Rooms){.nudge = nudge, .opened_ms = monotonic_ms()};
    return rooms;
}

void rooms_close(Rooms *rooms) {
    for (Room *next = rooms ? LIST_FIRST(&rooms->all) : NULL, *room; (room = next);) {
        next = LIST_NEXT(room, link);
        remove_room(rooms, room);
    }
    free(rooms);
}

static void on_closed(void *context) {
    Listener *listener = context;
    Room *room = listener->room;
    LIST_REMOVE(listener, link);
    room->rooms->streams--;
    if (listener->side != NOBODY && --room->connections[listener->side] == 0) {
        room->heard_ms[listener->side] = monotonic_ms();
        queue(room, true, true);
    }
    free(listener);
}

static int streams_from(const Rooms *rooms, const Digest *origin) {
    int count = 0;
    for (const Room *room = LIST_FIRST(&rooms->all); room; room = LIST_NEXT(room, link))
        for (const Listener *one = LIST_FIRST(&room->listeners); one; one = LIST_NEXT(one, link))
            count += strcmp(one->origin.text, origin->text) == 0;
    return count;
}

Denial rooms_listen(Rooms *rooms, Request *request, const Listening *listening, Error *error) {
    if (rooms->streams >= MAX_STREAMS)
        return DENY(DENIED_BUSY, error, "the server holds its most streams, %d", MAX_STREAMS);
    if (streams_from(rooms, &listening->origin) >= listening->most_from_origin)
        return DENY(DENIED_ADDRESS_LIMIT, error, "an address may hold %d streams",
                    listening->most_from_origin);
    Room *room = find_or_make(rooms, &listening->id);
    Listener *listener = room ? malloc(sizeof *listener) : NULL;
    Stream *stream =
        listener ? stream_open(event_get_base(rooms->nudge), request, on_closed, listener) : NULL;
    if (!stream) {
        free(listener);
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    }
    *listener = (Listener){room, stream, .side = listening->side, .is_new = true,
                           .origin = listening->origin};
    LIST_INSERT_HEAD(&room->listeners, listener, link);
    rooms->streams++;
    room->show = listening->show;
    queue(room, listener->side != NOBODY && room->connections[listener->side]++ == 0, true);
    return GRANTED;
}

// If there is no state to give, the streams end, and their clients ask again and learn why.
static void send_news(Room *room, Live *live) {
    Reply reply = {0};
    Denial denial = room->show(live, &(Call){.id = room->id}, &reply, &(Error){0});
    Frame *frame = denial ? NULL : frame_make(json_incref(reply.json));
    json_decref(reply.json);
    for (Listener *one = LIST_FIRST(&room->listeners); one; one = LIST_NEXT(one, link)) {
        if (!frame)
            stream_end(one->stream);
        else if (room->has_changed || one->is_new)
            stream_send(one->stream, frame);
        one->is_new = false;
    }
    frame_release(frame);
}

void rooms_send_news(Rooms *rooms, Live *live, bool all) {
    for (Room *next = LIST_FIRST(&rooms->with_news), *room; (room = next);) {
        next = LIST_NEXT(room, queue_link);
        if (!all && !room->is_urgent)
            continue;
        send_news(room, live);
        LIST_REMOVE(room, queue_link);
        room->is_queued = room->has_changed = room->is_urgent = false;
    }
}

void rooms_sweep(Rooms *rooms) {
    double long_ago_ms = monotonic_ms() - LEFT_AFTER_MS;
    for (Room *next = LIST_FIRST(&rooms->all), *room; (room = next);) {
        next = LIST_NEXT(room, link);
        if (LIST_EMPTY(&room->listeners) && room->heard_ms[WHITE] < long_ago_ms &&
            room->heard_ms[BLACK] < long_ago_ms)
            remove_room(rooms, room);
    }
}

void rooms_end_streams(Rooms *rooms) {
    for (Room *room = LIST_FIRST(&rooms->all); room; room = LIST_NEXT(room, link))
        for (Listener *one = LIST_FIRST(&room->listeners); one; one = LIST_NEXT(one, link))
            stream_end(one->stream);
}
