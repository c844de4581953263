// On x86-64 the build compiles this file, and no other of the engine's, for newer processors.
#ifdef __AVX2__
#define WITH_AVX2
#endif

#include "engine/forward.h"

int network_score_avx2(const Network *network, const View *view, int stage) {
    return forward(network, view, stage);
}

Guess exchange_guess_avx2(const Network *network, const View *view) {
    return forward_exchange(&network->exchange, view);
}
