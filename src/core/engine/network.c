#if defined(__wasm__) && !defined(__wasm_simd128__)
#include "engine/forward_scalar.h"
#else
#include "engine/forward.h"
#endif
#include "base/shipped.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the weights are little-endian");
_Static_assert((2 * MAX_STONES + 1) * MAX_WEIGHT <= INT16_MAX, "the first layer could overflow");
_Static_assert((4 * BOARD_POINTS + 1) * MAX_EXCHANGE_WEIGHT <= INT16_MAX,
               "a point is in up to four planes, whose sum could overflow");

const WeightsHeader WEIGHTS_HEADER = {"Fanorona weights\r\n", 3};

bool weights_check(const void *bytes, size_t length, Error *error) {
    WeightsHeader header = {0};
    if (length >= sizeof header)
        memcpy(&header, bytes, sizeof header);
    if (memcmp(header.magic, WEIGHTS_HEADER.magic, sizeof header.magic) != 0)
        return FAIL(error, "it is not a Fanorona weights file");
    if (header.version != WEIGHTS_HEADER.version)
        return FAIL(error, "it is of version %u, and this program reads version %u", header.version,
                    WEIGHTS_HEADER.version);
    return length == sizeof(Network) ||
           FAIL(error, "it has %zu bytes, and not %zu", length, sizeof(Network));
}

static const Network *network_in(Shipped file) {
    Error error;
    return weights_check(file.bytes, file.length, &error) ? (const Network *)file.bytes : NULL;
}

const Network *network_for(const Rules *rules) {
    if (rules->files != MAX_FILES)
        return NULL;
    return network_in(rules->clock == COUNTS_STEPS ? HOUSE_WEIGHTS : TRADITIONAL_WEIGHTS);
}

int network_score(const Network *network, const View *view, int stage) {
    return forward(network, view, stage);
}

Guess exchange_guess(const Network *network, const View *view) {
    return forward_exchange(&network->exchange, view);
}
