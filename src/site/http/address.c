#include "http/address.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

bool address_read(const char *list, Address *address) {
    const char *comma = strrchr(list, ',');
    const char *last = comma ? comma + 1 : list;
    last += strspn(last, " \t");
    Address read = {.bytes = {[10] = 0xFF, [11] = 0xFF}};
    snprintf(read.text, sizeof read.text, "%.*s", (int)strcspn(last, " \t"), last);
    if (inet_pton(AF_INET, read.text, read.bytes + 12) != 1 &&
        inet_pton(AF_INET6, read.text, read.bytes) != 1)
        return false;
    *address = read;
    return true;
}

Address address_of_peer(const struct sockaddr *peer) {
    char text[INET6_ADDRSTRLEN] = "";
    if (peer->sa_family == AF_INET)
        inet_ntop(AF_INET, &((const struct sockaddr_in *)peer)->sin_addr, text, sizeof text);
    else if (peer->sa_family == AF_INET6)
        inet_ntop(AF_INET6, &((const struct sockaddr_in6 *)peer)->sin6_addr, text, sizeof text);
    Address address = {.text = "-"};
    address_read(text, &address);
    return address;
}

bool address_is_ipv4(const Address *address) {
    static const unsigned char IPV4_PREFIX[12] = {[10] = 0xFF, [11] = 0xFF};
    return memcmp(address->bytes, IPV4_PREFIX, sizeof IPV4_PREFIX) == 0;
}

bool address_is_wildcard(const Address *address) {
    return strcmp(address->text, "0.0.0.0") == 0 || strcmp(address->text, "::") == 0;
}

// The second half of a mapped IPv4 address is the first half of none that is in use.
Subnet subnet_of(const Address *address) {
    Subnet subnet = 0;
    memcpy(&subnet, address->bytes + (address_is_ipv4(address) ? 8 : 0), sizeof subnet);
    return subnet;
}

// That of ::1 is zero.
bool subnet_is_loopback(Subnet subnet) {
    static const unsigned char IPV4_LOOPBACK[] = {0, 0, 0xFF, 0xFF, 127};
    return !subnet || memcmp(&subnet, IPV4_LOOPBACK, sizeof IPV4_LOOPBACK) == 0;
}
