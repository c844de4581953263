// Calls to the master. They are a module of their own, which the streak game never loads.
#include "engine/benchmark.h"
#include "wasm/call.h"

#include <inttypes.h>

EXPORT(bench) const char *call_bench(int depth) {
    if (depth < 1 || depth > MAX_SEARCH_DEPTH)
        return answer_error(&(Error){"the depth is out of range"});
    Master *master = master_create(BENCHMARK_HASH_BYTES, 1);
    if (!master)
        return answer_error(&(Error){OUT_OF_MEMORY});
    Benchmark total =
        benchmark_run(master, &(MasterHost){.clock = &(Clock){host_now, NULL}}, depth);
    master_free(master);
    text_printf(answer_begin(), "{\"nodes\":%" PRIu64 ",\"milliseconds\":%d}", total.nodes,
                (int)total.spent_ms);
    return answer_end();
}
