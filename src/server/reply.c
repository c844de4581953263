#include "server/reply.h"

#include <event2/buffer.h>
#include <stdio.h>

#define CONTENT_SECURITY_POLICY                                                                    \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "                 \
    "img-src 'self'; font-src 'self'; connect-src 'self'; worker-src 'self'; "                     \
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const char *request_header(struct evhttp_request *request, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers(request), name);
}

void reply_header(struct evhttp_request *request, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
}

void reply_send(struct evhttp_request *request, int status) {
    reply_header(request, "Content-Security-Policy", CONTENT_SECURITY_POLICY);
    reply_header(request, "X-Content-Type-Options", "nosniff");
    reply_header(request, "Referrer-Policy", "no-referrer");
    // evhttp would send the body of an answer to HEAD, and leave out its length.
    struct evbuffer *body = evhttp_request_get_output_buffer(request);
    if (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD && status != HTTP_NOTMODIFIED) {
        char length[24];
        snprintf(length, sizeof length, "%zu", evbuffer_get_length(body));
        reply_header(request, "Content-Length", length);
        evbuffer_drain(body, evbuffer_get_length(body));
    }
    evhttp_send_reply(request, status, NULL, NULL);
}

void reply_error(struct evhttp_request *request, int status, const char *code,
                 const char *message) {
    reply_header(request, "Content-Type", "application/json");
    evbuffer_add_printf(evhttp_request_get_output_buffer(request),
                        "{\"error\":{\"code\":\"%s\",\"message\":\"%s\"}}", code, message);
    reply_send(request, status);
}
