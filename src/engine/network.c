#if defined(__wasm__) && !defined(__wasm_simd128__)
#include "engine/forward_scalar.h"
#else
#include "engine/forward.h"
#endif
#include "base/shipped.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the weights are little-endian");
_Static_assert(MAX_ACTIVE_FEATURES *MAX_WEIGHT <= INT16_MAX, "the first layer could overflow");

static const Network *network_in(Shipped file) {
    return file.length == sizeof(Network) ? (const Network *)file.bytes : NULL;
}

const Network *network_for(const Rules *rules) {
    if (rules->files != MAX_FILES)
        return NULL;
    return network_in(rules->clock == COUNTS_STEPS ? HOUSE_WEIGHTS : TRADITIONAL_WEIGHTS);
}

int network_score(const Network *network, const View *view, int stage) {
    return forward(network, view, stage);
}
