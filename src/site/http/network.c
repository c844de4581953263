#include "http/network.h"

#include "base/text.h"

#include <net/if.h>
#include <string.h>

// NetworkManager gives this to a computer that shares its Wi-Fi, and 10.42.1.1 to a second one.
#define HOTSPOT_NETWORKS "10.42."
// What a computer calls itself when no router has given it an address.
#define SELF_ASSIGNED_NETWORK "169.254."

const char *const NETWORK_KIND_NAMES[] = {"hotspot", "wifi", "cable", "other", "virtual"};

// How Linux and its usual programs begin the names of interfaces.
static const struct {
    const char *prefix;
    NetworkKind kind;
} INTERFACES[] = {
    {"ap", NETWORK_HOTSPOT},    {"wl", NETWORK_WIFI},         {"en", NETWORK_CABLE},
    {"eth", NETWORK_CABLE},     {"usb", NETWORK_CABLE},       {"docker", NETWORK_VIRTUAL},
    {"br-", NETWORK_VIRTUAL},   {"veth", NETWORK_VIRTUAL},    {"podman", NETWORK_VIRTUAL},
    {"cni", NETWORK_VIRTUAL},   {"lx", NETWORK_VIRTUAL},      {"virbr", NETWORK_VIRTUAL},
    {"vmnet", NETWORK_VIRTUAL}, {"vboxnet", NETWORK_VIRTUAL}, {"tap", NETWORK_VIRTUAL},
    {"zt", NETWORK_VIRTUAL},    {"ww", NETWORK_VIRTUAL},
};

static bool begins_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static NetworkKind kind_of(const struct ifaddrs *interface, const char *host) {
    NetworkKind kind = interface->ifa_flags & IFF_POINTOPOINT ? NETWORK_VIRTUAL : NETWORK_OTHER;
    for (size_t i = 0; i < COUNT_OF(INTERFACES); i++)
        if (begins_with(interface->ifa_name, INTERFACES[i].prefix))
            kind = INTERFACES[i].kind;
    if (kind == NETWORK_WIFI && begins_with(host, HOTSPOT_NETWORKS) &&
        strcmp(strrchr(host, '.'), ".1") == 0)
        return NETWORK_HOTSPOT;
    return kind != NETWORK_VIRTUAL && begins_with(host, SELF_ASSIGNED_NETWORK) ? NETWORK_OTHER
                                                                               : kind;
}

static bool is_connected(const struct ifaddrs *interface) {
    return interface->ifa_addr &&
           (interface->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) == (IFF_UP | IFF_RUNNING);
}

// A browser cannot open a link-local IPv6 address, which means nothing without its interface.
static bool is_served(const Listener *listener, const Address *address) {
    if (!address_is_ipv4(address) && address->bytes[0] == 0xFE)
        return false;
    if (!address_is_wildcard(&listener->bound))
        return strcmp(address->text, listener->bound.text) == 0;
    return address_is_ipv4(address) || !address_is_ipv4(&listener->bound);
}

// Among equals the earlier stays first. With no room, the last is dropped.
static void add(Network *network, NetworkAddress added) {
    int place = network->count;
    for (; place > 0 && network->best_first[place - 1].kind > added.kind; place--)
        if (place < MAX_NETWORK_ADDRESSES)
            network->best_first[place] = network->best_first[place - 1];
    if (place < MAX_NETWORK_ADDRESSES)
        network->best_first[place] = added;
    network->count += network->count < MAX_NETWORK_ADDRESSES;
}

Network network_among(const Listener *listener, const struct ifaddrs *interfaces) {
    // IPv4 comes first, as it is the one that a child can type.
    static const int FAMILIES[] = {AF_INET, AF_INET6};
    Network network = {0};
    for (size_t i = 0; i < COUNT_OF(FAMILIES); i++)
        for (const struct ifaddrs *one = interfaces; one; one = one->ifa_next) {
            if (!is_connected(one) || one->ifa_addr->sa_family != FAMILIES[i])
                continue;
            Address address = address_of_peer(one->ifa_addr);
            if (is_served(listener, &address))
                add(&network, (NetworkAddress){web_address(address.text, listener->port),
                                               kind_of(one, address.text)});
        }
    return network;
}

Network network_find(const Listener *listener) {
    struct ifaddrs *interfaces = NULL;
    if (listener_is_on_loopback(listener) || getifaddrs(&interfaces) != 0)
        return (Network){0};
    Network network = network_among(listener, interfaces);
    freeifaddrs(interfaces);
    return network;
}

WebAddress network_best(const Network *network, const Listener *listener) {
    return network->count ? network->best_first[0].address : listener_own_address(listener);
}
