#include "http/turn_away.h"

#include "http/answer.h"
#include "http/log.h"
#include "http/metrics.h"

static const char *const CAUSES[DENIALS] = {
    [DENIED_MALFORMED] = "this is not valid HTTP, or its headers pass 16 KiB",
    [DENIED_TIMEOUT] = "the request did not arrive whole in time",
    [DENIED_TOO_LARGE] = "a request is at most 4 MiB",
    [DENIED_BUSY] = "the server has too many connections or uploads",
};

void turn_away(int socket, Denial denial, const Address *client) {
    Answer answer = answer_denial(denial, CAUSES[denial]);
    Text message = {0};
    text_printf(&message,
                "HTTP/1.1 %d Refused\r\nConnection: close\r\nContent-Type: application/json\r\n"
                "Content-Length: %zu\r\n",
                answer.status, answer.body.length);
    if (answer.retry_after)
        text_printf(&message, "Retry-After: %d\r\n", answer.retry_after);
    text_printf(&message, "\r\n%s", text_string(&answer.body));
    send(socket, text_string(&message), message.length, 0);
    shutdown(socket, SHUT_WR);
    log_request((LogLine){client->text, "-", "-", answer.status, 0});
    metrics_count_answer(answer.status, 0);
    text_free(&message);
    text_free(&answer.body);
}
