#include "http/listener.h"

#include <errno.h>
#include <event2/util.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { BACKLOG = 1024 };

static int listen_at(const struct addrinfo *place) {
    int descriptor = socket(place->ai_family, place->ai_socktype, place->ai_protocol);
    if (descriptor < 0)
        return -1;
    // Accepted sockets inherit this. Without it the end of an answer can wait 40 ms.
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (evutil_make_listen_socket_reuseable(descriptor) == 0 &&
        evutil_make_socket_nonblocking(descriptor) == 0 &&
        bind(descriptor, place->ai_addr, place->ai_addrlen) == 0 &&
        listen(descriptor, BACKLOG) == 0)
        return descriptor;
    int cause = errno;
    close(descriptor);
    errno = cause;
    return -1;
}

static void describe(Listener *listener) {
    struct sockaddr_storage bound;
    socklen_t length = sizeof bound;
    char host[64] = "";
    char port[8] = "";
    getsockname(listener->socket, (struct sockaddr *)&bound, &length);
    getnameinfo((struct sockaddr *)&bound, length, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    bool everywhere = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
    snprintf(listener->address, sizeof listener->address,
             strchr(host, ':') && !everywhere ? "http://[%s]:%s/" : "http://%s:%s/",
             everywhere ? "localhost" : host, port);
}

bool listener_open(Listener *listener, const char *host, int port, Error *error) {
    char service[8];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo *places = NULL;
    int failure =
        getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &places);
    if (failure)
        return FAIL(error, "cannot listen on '%.80s': %s", host, gai_strerror(failure));
    listener->socket = listen_at(places);
    int cause = errno;
    freeaddrinfo(places);
    if (listener->socket < 0 && cause == EADDRINUSE)
        return FAIL(error, "port %d on %.80s is already in use: choose another with --port", port,
                    host);
    if (listener->socket < 0)
        return FAIL(error, "cannot listen on %.80s, port %d: %s", host, port, strerror(cause));
    describe(listener);
    return true;
}
