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

WebAddress web_address(const char *host, int port) {
    WebAddress address;
    snprintf(address.text, sizeof address.text,
             strchr(host, ':') ? "http://[%s]:%d/" : "http://%s:%d/", host, port);
    return address;
}

WebAddress listener_own_address(const Listener *listener) {
    const Address *bound = &listener->bound;
    return web_address(address_is_wildcard(bound) ? "localhost" : bound->text, listener->port);
}

static void describe(Listener *listener) {
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    } bound = {.ipv6 = {0}};
    getsockname(listener->socket, &bound.any, &(socklen_t){sizeof bound});
    listener->bound = address_of_peer(&bound.any);
    listener->port =
        ntohs(bound.any.sa_family == AF_INET ? bound.ipv4.sin_port : bound.ipv6.sin6_port);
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
