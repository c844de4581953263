#include "http/reply.h"

#include "http/log.h"
#include "http/metrics.h"
#include "system/system.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define CONTENT_SECURITY_POLICY                                                                    \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "                 \
    "img-src 'self' blob:; font-src 'self'; connect-src 'self'; worker-src 'self'; "               \
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const char *const COMMON_HEADERS[COMMON_HEADER_COUNT][2] = {
    {"Content-Security-Policy", CONTENT_SECURITY_POLICY},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
};

const char *request_header(const Request *request, const char *name) {
    return MHD_lookup_connection_value(request->http, MHD_HEADER_KIND, name);
}

// The first of two with one name counts. Their text need not be UTF-8.
static enum MHD_Result add_parameter(void *query, enum MHD_ValueKind kind, const char *name,
                                     const char *value) {
    (void)kind;
    if (!json_object_get(query, name))
        json_object_set_new_nocheck(query, name, value ? json_string_nocheck(value) : json_null());
    return MHD_YES;
}

json_t *request_query(const Request *request) {
    json_t *query = json_object();
    MHD_get_connection_values(request->http, MHD_GET_ARGUMENT_KIND, add_parameter, query);
    return query;
}

const char *request_token(const Request *request) {
    static const char SCHEME[] = "Bearer ";
    const char *header = request_header(request, "Authorization");
    return header && strncasecmp(header, SCHEME, strlen(SCHEME)) == 0 ? header + strlen(SCHEME)
                                                                      : NULL;
}

void reply_header(struct MHD_Response *response, const char *name, const char *value) {
    if (response)
        MHD_add_response_header(response, name, value);
}

void reply_note(const Request *request, int status) {
    double elapsed_ms = monotonic_ms() - request->started_ms;
    log_request(
        (LogLine){request->client.text, request->method, request->target, status, elapsed_ms});
    metrics_count_answer(status, elapsed_ms);
}

void reply_send(Request *request, int status, struct MHD_Response *response) {
    for (int i = 0; i < COMMON_HEADER_COUNT; i++)
        if (response && !MHD_get_response_header(response, COMMON_HEADERS[i][0]))
            reply_header(response, COMMON_HEADERS[i][0], COMMON_HEADERS[i][1]);
    reply_note(request, status);
    request_finish(request, status, response);
}

void reply_answer(Request *request, Answer answer) {
    if (!request_reserve(request, answer.body.length)) {
        text_free(&answer.body);
        answer = answer_denial(DENIED_BUSY, "the server is sending too many large answers");
    }
    struct MHD_Response *response = MHD_create_response_from_buffer(
        answer.body.length, answer.body.data, MHD_RESPMEM_MUST_FREE);
    if (!response)
        text_free(&answer.body);
    reply_header(response, "Content-Type", answer.type ? answer.type : "application/json");
    reply_header(response, "Cache-Control", "no-store");
    char seconds[12];
    snprintf(seconds, sizeof seconds, "%d", answer.retry_after);
    if (answer.retry_after)
        reply_header(response, "Retry-After", seconds);
    if (answer.header[0])
        reply_header(response, answer.header[0], answer.header[1]);
    reply_send(request, answer.status, response);
}
