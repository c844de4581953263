#include "server/turn_away.h"

#include "server/answer.h"
#include "server/log.h"
#include "system/system.h"

#include <errno.h>
#include <unistd.h>

enum { LINGER_SECONDS = 2 };

const char *status_phrase(int status) {
    if (status == 422)
        return "Unprocessable Content";
    return status == 429 ? "Too Many Requests" : NULL;
}

static Answer answer_for(int status) {
    switch (status) {
    case HTTP_REQUEST_TIMEOUT:
        return answer_error(status, "timeout", "the request did not arrive whole in time");
    case 413:
        return answer_error(status, "too_large", "a request is at most 4 MiB");
    case 503:
        return answer_unavailable("busy", "the server has too many connections or uploads");
    default:
        return answer_error(400, "malformed", "this is not valid HTTP, or its headers pass 16 KiB");
    }
}

static void stop_lingering(Lingering *lingering) {
    int socket = event_get_fd(lingering->event);
    event_free(lingering->event);
    lingering->event = NULL;
    close(socket);
}

static void discard_input(evutil_socket_t socket, short what, void *context) {
    Lingering *lingering = context;
    char discarded[1 << 16];
    ssize_t count = read(socket, discarded, sizeof discarded);
    bool open = count > 0 || (count < 0 && errno == EAGAIN);
    if (!open || what & EV_TIMEOUT || monotonic_ms() > lingering->until_ms)
        stop_lingering(lingering);
}

static void linger(Doorstep *doorstep, int socket) {
    Lingering *place = doorstep->lingering;
    while (place < doorstep->lingering + MAX_LINGERING && place->event)
        place++;
    int copy = place < doorstep->lingering + MAX_LINGERING ? dup(socket) : -1;
    if (copy < 0)
        return;
    place->until_ms = monotonic_ms() + LINGER_SECONDS * 1000;
    place->event = event_new(doorstep->events, copy, EV_READ | EV_PERSIST, discard_input, place);
    if (place->event)
        event_add(place->event, &(struct timeval){LINGER_SECONDS, 0});
    else
        close(copy);
}

void turn_away(Doorstep *doorstep, int socket, int status, const Address *client) {
    Answer answer = answer_for(status);
    Text message = {0};
    text_printf(&message,
                "HTTP/1.1 %d Refused\r\nConnection: close\r\nContent-Type: application/json\r\n"
                "Content-Length: %zu\r\n",
                answer.status, answer.json.length);
    if (answer.retry_after)
        text_printf(&message, "Retry-After: %d\r\n", answer.retry_after);
    text_printf(&message, "\r\n%s", text_string(&answer.json));
    if (write(socket, text_string(&message), message.length) > 0)
        linger(doorstep, socket);
    log_request((LogLine){client->text, "-", "-", answer.status, 0});
    text_free(&message);
    text_free(&answer.json);
}

void doorstep_clear(Doorstep *doorstep) {
    for (int i = 0; i < MAX_LINGERING; i++)
        if (doorstep->lingering[i].event)
            stop_lingering(&doorstep->lingering[i]);
}
