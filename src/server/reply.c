#include "server/reply.h"

#include "server/log.h"
#include "system/system.h"

#include <event2/buffer.h>
#include <stdio.h>

#define CONTENT_SECURITY_POLICY                                                                    \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "                 \
    "img-src 'self'; font-src 'self'; connect-src 'self'; worker-src 'self'; "                     \
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const char *request_header(const Exchange *exchange, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers(exchange->request), name);
}

void reply_header(Exchange *exchange, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(exchange->request), name, value);
}

static void reply_number(Exchange *exchange, const char *name, size_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%zu", number);
    reply_header(exchange, name, digits);
}

static const char *method_name(enum evhttp_cmd_type method) {
    static const char *const NAMES[] = {"GET",     "POST",  "HEAD",    "PUT",  "DELETE",
                                        "OPTIONS", "TRACE", "CONNECT", "PATCH"};
    for (size_t bit = 0; bit < COUNT_OF(NAMES); bit++)
        if (method == 1U << bit)
            return NAMES[bit];
    return "-";
}

void reply_send(Exchange *exchange, int status) {
    reply_header(exchange, "Content-Security-Policy", CONTENT_SECURITY_POLICY);
    reply_header(exchange, "X-Content-Type-Options", "nosniff");
    reply_header(exchange, "Referrer-Policy", "no-referrer");
    enum evhttp_cmd_type method = evhttp_request_get_command(exchange->request);
    // evhttp would give no length to HEAD, CONNECT or HTTP/1.0, and would send HEAD the body.
    struct evbuffer *body = evhttp_request_get_output_buffer(exchange->request);
    if (status != HTTP_NOTMODIFIED)
        reply_number(exchange, "Content-Length", evbuffer_get_length(body));
    if (method == EVHTTP_REQ_HEAD)
        evbuffer_drain(body, evbuffer_get_length(body));
    log_request((LogLine){exchange->client.text, method_name(method),
                          evhttp_request_get_uri(exchange->request), status,
                          monotonic_ms() - exchange->started_ms});
    exchange_finish(exchange, status);
}

void reply_answer(Exchange *exchange, Answer answer) {
    if (!exchange_reserve(exchange, answer.json.length)) {
        text_free(&answer.json);
        answer = answer_unavailable("busy", "the server is sending too many large answers");
    }
    reply_header(exchange, "Content-Type", "application/json");
    reply_header(exchange, "Cache-Control", "no-store");
    if (answer.retry_after)
        reply_number(exchange, "Retry-After", (size_t)answer.retry_after);
    evbuffer_add(evhttp_request_get_output_buffer(exchange->request), text_string(&answer.json),
                 answer.json.length);
    text_free(&answer.json);
    reply_send(exchange, answer.status);
}
