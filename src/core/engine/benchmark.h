// Searches fixed positions to a fixed depth. The count of nodes is the search's signature: it is
// the same in every build, and changes whenever the search or the weights do.
#pragma once

#include "engine/master.h"

enum { BENCHMARK_DEPTH = 16, BENCHMARK_HASH_BYTES = 16 << 20 };

typedef struct {
    uint64_t nodes;
    double spent_ms;
} Benchmark;

Benchmark benchmark_run(Master *master, const MasterPlatform *platform, int depth);
