#include "http/metrics.h"

#include <inttypes.h>

enum { STATUSES = 600 };

static const double BUCKET_SECONDS[] = {0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10};

static struct {
    uint64_t by_status[STATUSES];
    uint64_t within[COUNT_OF(BUCKET_SECONDS)];
    uint64_t count;
    double seconds;
} answers;

void metrics_count_answer(int status, double elapsed_ms) {
    answers.by_status[status % STATUSES]++;
    answers.count++;
    answers.seconds += elapsed_ms / 1000;
    for (size_t i = 0; i < COUNT_OF(BUCKET_SECONDS); i++)
        answers.within[i] += elapsed_ms / 1000 <= BUCKET_SECONDS[i];
}

static void introduce(Text *out, const char *name, const char *type, const char *help) {
    text_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

#define REQUESTS "fanorona_http_requests_total"
#define DURATION "fanorona_http_request_duration_seconds"

void metrics_append_counted(Text *out, int streams) {
    introduce(out, REQUESTS, "counter", "Requests answered, by status.");
    for (int status = 0; status < STATUSES; status++)
        if (answers.by_status[status])
            text_printf(out, REQUESTS "{code=\"%d\"} %" PRIu64 "\n", status,
                        answers.by_status[status]);
    introduce(out, DURATION, "histogram", "Time until the answer began.");
    for (size_t i = 0; i < COUNT_OF(BUCKET_SECONDS); i++)
        text_printf(out, DURATION "_bucket{le=\"%g\"} %" PRIu64 "\n", BUCKET_SECONDS[i],
                    answers.within[i]);
    text_printf(out, DURATION "_bucket{le=\"+Inf\"} %" PRIu64 "\n", answers.count);
    text_printf(out, DURATION "_sum %f\n" DURATION "_count %" PRIu64 "\n", answers.seconds,
                answers.count);
    introduce(out, "fanorona_streams", "gauge", "Open streams of events.");
    text_printf(out, "fanorona_streams %d\n", streams);
}

Denial metrics_append_stored(const Call *call, Reply *reply, Error *error) {
    (void)error;
    static const char *const GAUGES[][3] = {
        {"fanorona_hall_entries", "Entries of every list and season.",
         "SELECT count(*) FROM entries"},
        {"fanorona_games_waiting", "Online games with one player.",
         "SELECT count(*) FROM games WHERE stage = 0"},
        {"fanorona_games_playing", "Online games in play.",
         "SELECT count(*) FROM games WHERE stage = 1"},
        {"fanorona_clubs", "Clubs that are kept.", "SELECT count(*) FROM clubs"},
        {"fanorona_names_waiting", "Names that await the host's approval.",
         "SELECT count(*) FROM names WHERE standing = 'waiting'"},
        {"fanorona_database_bytes", "The size of the database.",
         "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"},
    };
    for (size_t i = 0; i < COUNT_OF(GAUGES); i++) {
        introduce(&reply->text, GAUGES[i][0], "gauge", GAUGES[i][1]);
        text_printf(&reply->text, "%s %" PRId64 "\n", GAUGES[i][0],
                    QUERY_INT(call->store, GAUGES[i][2]));
    }
    return GRANTED;
}
