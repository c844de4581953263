#include "http/about.h"

#include "http/network.h"
#include "players/teacher.h"

static json_t *addresses_json(const Listener *listener) {
    Network network = network_find(listener);
    json_t *addresses = json_array();
    for (int i = 0; i < network.count; i++) {
        const NetworkAddress *one = &network.best_first[i];
        json_array_append_new(addresses, json_pack("{ssss}", "address", one->address.text, "kind",
                                                   NETWORK_KIND_NAMES[one->kind]));
    }
    return addresses;
}

// Whoever comes from elsewhere has an address that works, and need not learn the computer's others.
Denial about_site(const Call *call, Reply *reply, Error *error) {
    (void)error;
    const Listener *listener = call->site->listener;
    bool tells = listener && !listener_is_on_loopback(listener) && subnet_is_loopback(call->subnet);
    reply->json = json_pack("{ss?so?}", "teacher", is_classroom(call) ? TEACHER_ID : NULL,
                            "addresses", tells ? addresses_json(listener) : NULL);
    return GRANTED;
}
