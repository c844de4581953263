// Teaches a new exchange network what the master's own shallow searches find.
#include "rules/symmetry.h"
#include "system/progress.h"
#include "train/exchange_model.h"
#include "train/learning.h"
#include "train/weights_file.h"

#include <stdio.h>

static const char USAGE[] =
    "Usage: train-exchanges RULES MILLIONS DEPTH START OUTPUT\n"
    "It searches so many millions of positions to that depth with the weights START, and writes\n"
    "those weights with an exchange network that has learned the results.\n";

enum { MAX_MILLIONS = 100, MAX_DEPTH = 8, HASH_BYTES = 1 << 21, PARTS = 200 };
enum { BATCH = 2048, EPOCHS = 12 };

typedef struct {
    const Rules *rules;
    uint64_t depth;
    Network network;
    ExchangeSample *exchanges;
    size_t count;
    atomic_int parts_begun;
    Progress progress;
} Lessons;

static void search_parts(int thread, void *context) {
    Lessons *lessons = context;
    Master *master = master_create(HASH_BYTES, 1);
    size_t size = lessons->count / PARTS;
    for (int part = 0; master && (part = lessons->parts_begun++) < PARTS;) {
        Rng seeds = {lessons->depth * PARTS + (uint64_t)part};
        master_use_network(master, &lessons->network);
        sample_exchanges(master, lessons->rules, (int)lessons->depth, &(Rng){rng_next(&seeds)},
                         lessons->exchanges + part * size, size);
        if (thread == 0)
            progress_show(&lessons->progress, (double)part / PARTS);
    }
    master_free(master);
}

// Gives the mean error. The positions are gathered first, so that their cache misses overlap.
static float learn_batch(ExchangeModel *model, const Lessons *lessons, Rng *rng) {
    static ExchangeSample batch[BATCH];
    for (int i = 0; i < BATCH; i++)
        batch[i] = lessons->exchanges[rng_next(rng) % lessons->count];
    float errors = 0;
    for (int i = 0; i < BATCH; i++) {
        batch[i].own = mirrored(batch[i].own, (Symmetry)(i % SYMMETRIES));
        batch[i].enemies = mirrored(batch[i].enemies, (Symmetry)(i % SYMMETRIES));
        errors += exchange_model_learn(model, &batch[i]);
    }
    return errors / BATCH;
}

static void learn(Lessons *lessons) {
    static ExchangeModel model;
    Rng rng = {0};
    exchange_model_randomise(&model, &rng);
    size_t batches = lessons->count * EPOCHS / BATCH;
    float recent_error = 0;
    Progress progress = progress_start("Learning");
    for (size_t batch = 1; batch <= batches; batch++) {
        double done = (double)batch / (double)batches;
        recent_error += 0.01F * (learn_batch(&model, lessons, &rng) - recent_error);
        exchange_model_step(&model, learning_rate(done));
        progress_show(&progress, done);
    }
    progress_end(&progress);
    fprintf(stderr, "Its mean error is %.3f stones\n", recent_error);
    exchange_model_quantise(&model, &lessons->network.exchange);
}

static bool search(Lessons *lessons, Error *error) {
    lessons->exchanges = malloc(lessons->count * sizeof(ExchangeSample));
    if (lessons->exchanges) {
        lessons->progress = progress_start("Searching");
        in_parallel(processor_count(), search_parts, lessons);
        progress_end(&lessons->progress);
    }
    return lessons->parts_begun >= PARTS || FAIL(error, OUT_OF_MEMORY);
}

int main(int argc, char **argv) {
    static Lessons lessons;
    uint64_t millions = 0;
    if (argc != 6 || !(lessons.rules = rules_named(argv[1])) || !network_for(lessons.rules) ||
        !number_read(argv[2], strlen(argv[2]), MAX_MILLIONS, &millions) || millions == 0 ||
        !number_read(argv[3], strlen(argv[3]), MAX_DEPTH, &lessons.depth) || lessons.depth == 0) {
        fputs(USAGE, stderr);
        return 2;
    }
    lessons.count = millions * 1000000;
    Error error;
    bool made = weights_read(argv[4], &lessons.network, &error) && search(&lessons, &error);
    if (made)
        learn(&lessons);
    made = made && weights_write(argv[5], &lessons.network, &error);
    if (!made)
        fprintf(stderr, "train-exchanges: %s\n", error.message);
    free(lessons.exchanges);
    return !made;
}
