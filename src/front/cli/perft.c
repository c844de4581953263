#include "rules/perft.h"
#include "cli/command.h"
#include "rules/turn.h"
#include "system/system.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>

enum { MAX_DEPTH = 20, SHARED_DEPTH = 3 };

// Every thread walks the first few turns in the same order, and counts below only those
// positions whose number it draws from a shared counter.
typedef struct {
    const Rules *rules;
    Position root;
    int depth;
    int ply;
    atomic_uint_fast64_t *tickets;
    atomic_uint_fast64_t *leaves;
    uint64_t ticket;
    uint64_t passed;
} Counter;

static void count_share(const Turn *turn, const Position *position, void *context) {
    (void)turn;
    Counter *counter = context;
    if (counter->ply < SHARED_DEPTH && counter->ply < counter->depth) {
        counter->ply++;
        turns_visit(counter->rules, position, count_share, counter);
        counter->ply--;
    } else if (counter->passed++ == counter->ticket) {
        *counter->leaves += perft(counter->rules, position, counter->depth - counter->ply);
        counter->ticket = atomic_fetch_add(counter->tickets, 1);
    }
}

static void count_from_root(int thread, void *context) {
    (void)thread;
    Counter counter = *(const Counter *)context;
    counter.ticket = atomic_fetch_add(counter.tickets, 1);
    count_share(NULL, &counter.root, &counter);
}

static int run_perft(const Arguments *arguments) {
    atomic_uint_fast64_t tickets = 0;
    atomic_uint_fast64_t leaves = 0;
    Counter counter = {.rules = &TRADITIONAL_RULES, .tickets = &tickets, .leaves = &leaves};
    int threads = 1;
    Error error;
    if (!number_parse("DEPTH", arguments->operands[0], (Range){0, MAX_DEPTH}, &counter.depth,
                      &error) ||
        !option_number(arguments, "threads", (Range){1, MAX_THREADS}, &threads, &error) ||
        !option_rules(arguments, &counter.rules, &error))
        return misuse(arguments, &error);
    if (!option_position(arguments, counter.rules, &counter.root, &error))
        return refuse(&error);
    in_parallel(threads, count_from_root, &counter);
    if (option_value(arguments, "json"))
        return print_json(json_pack("{sisI}", "depth", counter.depth, "count", (json_int_t)leaves));
    printf("%" PRIu64 "\n", (uint64_t)leaves);
    return 0;
}

const Command PERFT_COMMAND = {
    .name = "perft",
    .summary = "Count the sequences of DEPTH turns (0 to 20)",
    .operands = {"DEPTH"},
    .options = {RULES_OPTION, POSITION_OPTION, THREADS_OPTION, JSON_OPTION},
    .example = "fanorona perft 5 --rules house",
    .run = run_perft,
};
