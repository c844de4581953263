#include "http/turn_away.h"

#include "http/answer.h"
#include "http/log.h"
#include "http/metrics.h"

static Answer answer_for(int status) {
    switch (status) {
    case 408:
        return answer_error(status, "timeout", "the request did not arrive whole in time");
    case 413:
        return answer_error(status, "too_large", "a request is at most 4 MiB");
    case 503:
        return answer_unavailable("busy", "the server has too many connections or uploads");
    default:
        return answer_error(400, "malformed", "this is not valid HTTP, or its headers pass 16 KiB");
    }
}

void turn_away(int socket, int status, const Address *client) {
    Answer answer = answer_for(status);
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
