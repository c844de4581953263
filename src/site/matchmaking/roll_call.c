#include "matchmaking/roll_call.h"

#include "matchmaking/seek_limits.h"
#include "matchmaking/seek_rows.h"
#include "online/shares.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALL_ROLL_CALL_ROWS = 200,
    LARGE_ROLL_CALL_KEPT_MS = 2000,
    MAX_VISITORS = MAX_WAITING_SEEKS + 2 * MAX_UNFINISHED_GAMES,
    PLAYING = -1,
};

// Those who wait on the same terms.
typedef struct {
    Terms terms;
    int people;
    int bots;
} Queue;

typedef struct {
    int64_t player;
    int queue; // or PLAYING
    bool is_bot;
} Visitor;

struct RollCall {
    int64_t good_until_ms;
    int rows_read;
    int seeking;
    int playing;
    int visitor_count;
    int queue_count;
    Visitor visitors[MAX_VISITORS]; // by player, and each once
    Queue queues[MAX_WAITING_SEEKS];
    Queue shown[MAX_WAITING_SEEKS]; // the same, as the latest asker sees them
};

RollCall *roll_call_open(void) {
    return calloc(1, sizeof(RollCall));
}

void roll_call_close(RollCall *roll_call) {
    free(roll_call);
}

static void add_visitor(RollCall *roll_call, Visitor visitor) {
    if (roll_call->visitor_count < MAX_VISITORS)
        roll_call->visitors[roll_call->visitor_count++] = visitor;
}

static void count_seekers(const Call *call, RollCall *roll_call) {
    SqlRow *row = QUERY(call->store,
                        "SELECT id, player, rules, seconds, increment, rated, bot"
                        " FROM seeks INDEXED BY seeks_by_pool WHERE game IS NULL"
                        " ORDER BY rules, seconds, increment, rated LIMIT ?1",
                        sql_int(MAX_WAITING_SEEKS));
    for (; row; row = row_next(row), roll_call->rows_read++) {
        Id id = id_of(row_text(row, "id"));
        if (seek_silence_ms(call, &id) >= SEEKER_QUIET_MS)
            continue;
        Terms terms = seek_terms_in(row);
        if (!roll_call->queue_count ||
            !same_terms(roll_call->queues[roll_call->queue_count - 1].terms, terms))
            roll_call->queues[roll_call->queue_count++] = (Queue){.terms = terms};
        Visitor visitor = {row_int64(row, "player"), roll_call->queue_count - 1,
                           row_int(row, "bot")};
        roll_call->queues[visitor.queue].bots += visitor.is_bot;
        roll_call->queues[visitor.queue].people += !visitor.is_bot;
        add_visitor(roll_call, visitor);
    }
}

// A game can stand for weeks with nobody at it, so being seated is not being here.
static void count_players(const Call *call, RollCall *roll_call) {
    SqlRow *row = QUERY(call->store, "SELECT id, white, black FROM games WHERE stage = 1");
    for (; row; row = row_next(row), roll_call->rows_read++) {
        Id id = id_of(row_text(row, "id"));
        Presence presence = attendance_of(call->site->attendance, &id, call->time.now_ms);
        for (Side side = WHITE; side <= BLACK; side++) {
            int64_t player = row_int64(row, side == WHITE ? "white" : "black");
            if (was_there_within(&presence, side, SEEKER_QUIET_MS) &&
                !QUERY_INT(call->store, "SELECT bot FROM accounts WHERE player = ?1",
                           sql_int(player)))
                add_visitor(roll_call, (Visitor){player, .queue = PLAYING});
        }
    }
}

static int compare_players(const void *a, const void *b) {
    int64_t difference = ((const Visitor *)a)->player - ((const Visitor *)b)->player;
    return (difference > 0) - (difference < 0);
}

static int compare_seekers_first(const void *a, const void *b) {
    int order = compare_players(a, b);
    return order ? order : ((const Visitor *)b)->queue - ((const Visitor *)a)->queue;
}

// Someone in several games is one person, and one who also seeks counts as seeking.
static void count_each_once(RollCall *roll_call) {
    Visitor *visitors = roll_call->visitors;
    qsort(visitors, (size_t)roll_call->visitor_count, sizeof *visitors, compare_seekers_first);
    int kept = 0;
    for (int i = 0; i < roll_call->visitor_count; i++) {
        if (kept > 0 && visitors[kept - 1].player == visitors[i].player)
            continue;
        visitors[kept++] = visitors[i];
        roll_call->playing += visitors[i].queue == PLAYING;
        roll_call->seeking += visitors[i].queue != PLAYING && !visitors[i].is_bot;
    }
    roll_call->visitor_count = kept;
}

void roll_call_take(const Call *call) {
    RollCall *roll_call = call->site->roll_call;
    if (call->time.now_ms < roll_call->good_until_ms)
        return;
    roll_call->rows_read = roll_call->seeking = roll_call->playing = 0;
    roll_call->visitor_count = roll_call->queue_count = 0;
    count_seekers(call, roll_call);
    count_players(call, roll_call);
    count_each_once(roll_call);
    bool is_worth_keeping =
        roll_call->rows_read > SMALL_ROLL_CALL_ROWS && !store_has_failed(call->store);
    roll_call->good_until_ms = is_worth_keeping ? call->time.now_ms + LARGE_ROLL_CALL_KEPT_MS : 0;
}

static const Visitor *find_visitor(const RollCall *roll_call, int64_t player) {
    return bsearch(&(Visitor){.player = player}, roll_call->visitors,
                   (size_t)roll_call->visitor_count, sizeof(Visitor), compare_players);
}

json_t *roll_call_here(const RollCall *roll_call, int64_t asker) {
    const Visitor *own = find_visitor(roll_call, asker);
    bool seeks = own && own->queue != PLAYING && !own->is_bot;
    bool plays = own && own->queue == PLAYING;
    return json_pack("{sisi}", "seeking", roll_call->seeking - seeks, "playing",
                     roll_call->playing - plays);
}

static bool is_longer(const Queue *a, const Queue *b) {
    return a->people != b->people ? a->people > b->people : a->bots > b->bots;
}

// Into a list that is in order, and has room for one more than it keeps.
static int insert_by_length(Queue *longest, int count, Queue queue) {
    int place = count;
    for (; place > 0 && is_longer(&queue, &longest[place - 1]); place--)
        longest[place] = longest[place - 1];
    longest[place] = queue;
    return count < MAX_LISTED_QUEUES ? count + 1 : count;
}

static void leave_out(RollCall *roll_call, int64_t player) {
    const Visitor *visitor = find_visitor(roll_call, player);
    if (!visitor || visitor->queue == PLAYING)
        return;
    Queue *queue = &roll_call->shown[visitor->queue];
    queue->bots -= visitor->is_bot;
    queue->people -= !visitor->is_bot;
}

json_t *roll_call_waiting(const Call *call, int64_t asker) {
    RollCall *roll_call = call->site->roll_call;
    memcpy(roll_call->shown, roll_call->queues, (size_t)roll_call->queue_count * sizeof(Queue));
    leave_out(roll_call, asker);
    for (SqlRow *row =
             QUERY(call->store, "SELECT blocked FROM blocks WHERE player = ?1", sql_int(asker));
         row; row = row_next(row))
        leave_out(roll_call, row_int64(row, "blocked"));
    Queue longest[MAX_LISTED_QUEUES + 1];
    int count = 0;
    for (const Queue *queue = roll_call->shown; queue < roll_call->shown + roll_call->queue_count;
         queue++)
        if (queue->people || queue->bots)
            count = insert_by_length(longest, count, *queue);
    json_t *list = json_array();
    for (const Queue *queue = longest; queue < longest + count; queue++)
        json_array_append_new(list, json_pack("{sssosbsisi}", "rules", queue->terms.rules->name,
                                              "clock", clock_json(queue->terms.control), "rated",
                                              queue->terms.is_rated, "people", queue->people,
                                              "bots", queue->bots));
    return list;
}
