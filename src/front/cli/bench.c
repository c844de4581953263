#include "cli/command.h"
#include "engine/benchmark.h"
#include "system/system.h"

#include <inttypes.h>
#include <stdio.h>

static int run_bench(const Arguments *arguments) {
    int depth = BENCHMARK_DEPTH;
    int threads = 1;
    Error error;
    if (!option_number(arguments, "depth", (Range){1, MAX_SEARCH_DEPTH}, &depth, &error) ||
        !option_number(arguments, "threads", (Range){1, MAX_THREADS}, &threads, &error))
        return misuse(arguments, &error);
    Master *master = master_create(BENCHMARK_HASH_BYTES, threads);
    if (!master)
        return refuse(&(Error){.message = OUT_OF_MEMORY});
    if (option_value(arguments, "portable"))
        master_use_instructions(master, PORTABLE_INSTRUCTIONS);
    Benchmark total =
        benchmark_run(master, &(MasterPlatform){&SYSTEM_CLOCK, .in_parallel = in_parallel}, depth);
    master_free(master);
    uint64_t rate = (uint64_t)((double)total.nodes * 1000 / (total.spent_ms + 1e-3));
    if (option_value(arguments, "json"))
        return print_json(json_pack("{sIsIsI}", "nodes", (json_int_t)total.nodes, "milliseconds",
                                    (json_int_t)total.spent_ms, "nodesPerSecond",
                                    (json_int_t)rate));
    printf("%" PRIu64 " nodes %" PRIu64 " nps\n", total.nodes, rate);
    return 0;
}

const Command BENCH_COMMAND = {
    .name = "bench",
    .summary = "Count the master's nodes, and its speed, on fixed positions",
    .options = {{"depth", "N", "1 to 100 (default: 16)"},
                THREADS_OPTION,
                {"portable", NULL, "use only instructions that every processor has"},
                JSON_OPTION},
    .example = "fanorona bench",
    .run = run_bench,
};
