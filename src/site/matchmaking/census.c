#include "matchmaking/census.h"

#include "matchmaking/seek_limits.h"
#include "matchmaking/seek_rows.h"
#include "online/shares.h"

#include <stdlib.h>
#include <string.h>

enum {
    SMALL_CENSUS_ROWS = 200,
    LARGE_CENSUS_KEPT_MS = 2000,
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

struct Census {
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

Census *census_open(void) {
    return calloc(1, sizeof(Census));
}

void census_close(Census *census) {
    free(census);
}

static void add_visitor(Census *census, Visitor visitor) {
    if (census->visitor_count < MAX_VISITORS)
        census->visitors[census->visitor_count++] = visitor;
}

static void count_seekers(const Call *call, Census *census) {
    SqlRow *row = QUERY(call->store,
                        "SELECT id, player, rules, seconds, increment, rated, bot"
                        " FROM seeks INDEXED BY seeks_by_pool WHERE game IS NULL"
                        " ORDER BY rules, seconds, increment, rated LIMIT ?1",
                        sql_int(MAX_WAITING_SEEKS));
    for (; row; row = row_next(row), census->rows_read++) {
        Id id = id_of(row_text(row, "id"));
        if (seek_silence_ms(call, &id) >= SEEKER_QUIET_MS)
            continue;
        Terms terms = seek_terms_in(row);
        if (!census->queue_count ||
            !same_terms(census->queues[census->queue_count - 1].terms, terms))
            census->queues[census->queue_count++] = (Queue){.terms = terms};
        Visitor visitor = {row_int64(row, "player"), census->queue_count - 1, row_int(row, "bot")};
        census->queues[visitor.queue].bots += visitor.is_bot;
        census->queues[visitor.queue].people += !visitor.is_bot;
        add_visitor(census, visitor);
    }
}

// A game can stand for weeks with nobody at it, so being seated is not being here.
static void count_players(const Call *call, Census *census) {
    SqlRow *row = QUERY(call->store, "SELECT id, white, black FROM games WHERE stage = 1");
    for (; row; row = row_next(row), census->rows_read++) {
        Id id = id_of(row_text(row, "id"));
        Presence presence = attendance_of(call->site->attendance, &id, call->time.now_ms);
        for (Side side = WHITE; side <= BLACK; side++) {
            int64_t player = row_int64(row, side == WHITE ? "white" : "black");
            if (was_there_within(&presence, side, SEEKER_QUIET_MS) &&
                !QUERY_INT(call->store, "SELECT bot FROM accounts WHERE player = ?1",
                           sql_int(player)))
                add_visitor(census, (Visitor){player, .queue = PLAYING});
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
static void count_each_once(Census *census) {
    Visitor *visitors = census->visitors;
    qsort(visitors, (size_t)census->visitor_count, sizeof *visitors, compare_seekers_first);
    int kept = 0;
    for (int i = 0; i < census->visitor_count; i++) {
        if (kept > 0 && visitors[kept - 1].player == visitors[i].player)
            continue;
        visitors[kept++] = visitors[i];
        census->playing += visitors[i].queue == PLAYING;
        census->seeking += visitors[i].queue != PLAYING && !visitors[i].is_bot;
    }
    census->visitor_count = kept;
}

void census_take(const Call *call) {
    Census *census = call->site->census;
    if (call->time.now_ms < census->good_until_ms)
        return;
    census->rows_read = census->seeking = census->playing = 0;
    census->visitor_count = census->queue_count = 0;
    count_seekers(call, census);
    count_players(call, census);
    count_each_once(census);
    bool is_worth_keeping = census->rows_read > SMALL_CENSUS_ROWS && !store_has_failed(call->store);
    census->good_until_ms = is_worth_keeping ? call->time.now_ms + LARGE_CENSUS_KEPT_MS : 0;
}

static const Visitor *find_visitor(const Census *census, int64_t player) {
    return bsearch(&(Visitor){.player = player}, census->visitors, (size_t)census->visitor_count,
                   sizeof(Visitor), compare_players);
}

json_t *census_here(const Census *census, int64_t asker) {
    const Visitor *own = find_visitor(census, asker);
    bool seeks = own && own->queue != PLAYING && !own->is_bot;
    bool plays = own && own->queue == PLAYING;
    return json_pack("{sisi}", "seeking", census->seeking - seeks, "playing",
                     census->playing - plays);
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

static void leave_out(Census *census, int64_t player) {
    const Visitor *visitor = find_visitor(census, player);
    if (!visitor || visitor->queue == PLAYING)
        return;
    Queue *queue = &census->shown[visitor->queue];
    queue->bots -= visitor->is_bot;
    queue->people -= !visitor->is_bot;
}

json_t *census_waiting(const Call *call, int64_t asker) {
    Census *census = call->site->census;
    memcpy(census->shown, census->queues, (size_t)census->queue_count * sizeof(Queue));
    leave_out(census, asker);
    for (SqlRow *row =
             QUERY(call->store, "SELECT blocked FROM blocks WHERE player = ?1", sql_int(asker));
         row; row = row_next(row))
        leave_out(census, row_int64(row, "blocked"));
    Queue longest[MAX_LISTED_QUEUES + 1];
    int count = 0;
    for (const Queue *queue = census->shown; queue < census->shown + census->queue_count; queue++)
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
