// Lets only the host through to the host's routes. Start from zero.
#pragma once

#include "http/connections.h"
#include "http/rate_limit.h"
#include "store/secrets.h"

typedef struct {
    Digest secret; // empty if there is none
    bool is_drawn; // so it cannot be guessed, and wrong guesses never keep the host out
    RateLimit wrong_guesses;
} HostGate;

// `secret` is NULL or empty for none.
bool host_gate_open(HostGate *gate, const char *secret, Error *error);

static inline bool has_host(const HostGate *gate) {
    return gate->secret.text[0] != '\0';
}

// If the request may not pass, this answers it and gives false.
bool host_gate_passes(HostGate *gate, Request *request);
