// Fits a network to samples from self-play, and writes its weights.
#include "rules/symmetry.h"
#include "system/progress.h"
#include "system/system.h"
#include "train/model.h"
#include "train/sample.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH = 2048, MAX_EPOCHS = 1000, HELD_BACK_ONE_IN = 50 };

// The score at which a side expects 73% of the points in self-play, which is far surer than people
// are. Where the count decides, a stone nearly wins.
static int odds_scale(const Rules *rules) {
    return rules->clock == COUNTS_STEPS ? 50 : 130;
}

static const float FIRST_RATE = 0.004F;

// How much of a target is the game's result. The rest is the search's score.
static const float RESULT_SHARE = 0.25F;

typedef struct {
    const Rules *rules;
    Sample *samples;
    size_t learned; // from the first of them; the rest only measure
    size_t count;
    Rng rng;
    Model model;
} Trainer;

static void add_feature(int feature, void *context) {
    Example *example = context;
    example->features[example->count++] = feature;
}

static void make_example(Trainer *trainer, const Sample *sample, Example *example) {
    const Rules *rules = trainer->rules;
    Symmetry symmetry = (Symmetry)(rng_next(&trainer->rng) % SYMMETRIES);
    Position position = {
        .stones = {mirrored(sample->own, symmetry), mirrored(sample->enemies, symmetry)}};
    View view = view_of(rules, &position);
    example->count = 0;
    features_visit(&view, clock_stage(rules, sample->clock), add_feature, example);
    example->material = STONE * lead_of(&view);
    example->target = RESULT_SHARE * (float)sample->half_points / 2 +
                      (1 - RESULT_SHARE) * expected_share(&trainer->model, sample->score);
}

static void shuffle(Trainer *trainer) {
    for (size_t i = trainer->learned; i > 1; i--) {
        size_t other = rng_next(&trainer->rng) % i;
        Sample sample = trainer->samples[i - 1];
        trainer->samples[i - 1] = trainer->samples[other];
        trainer->samples[other] = sample;
    }
}

static double mean_error(Trainer *trainer, size_t first, size_t end, bool learning) {
    double sum = 0;
    for (size_t i = first; i < end; i++) {
        Example example;
        make_example(trainer, &trainer->samples[i], &example);
        sum += model_try(&trainer->model, &example, learning);
    }
    return sum / (double)(end - first);
}

static void train(Trainer *trainer, int epochs, const char *name) {
    trainer->model.scale = (float)odds_scale(trainer->rules);
    model_randomise(&trainer->model, &trainer->rng);
    Progress progress = progress_start(name);
    size_t batches = trainer->learned / BATCH;
    for (int epoch = 0; epoch < epochs; epoch++) {
        shuffle(trainer);
        for (size_t batch = 0; batch < batches; batch++) {
            double done = (epoch + (double)batch / (double)batches) / epochs;
            mean_error(trainer, batch * BATCH, (batch + 1) * BATCH, true);
            // The rate warms up, then falls to nothing.
            model_step(&trainer->model, FIRST_RATE * (float)fmin(done * 100, 1 - done));
            progress_show(&progress, done);
        }
    }
    progress_end(&progress);
    size_t held_back = trainer->count - trainer->learned;
    fprintf(stderr, "Squared error: %.5f on samples learned from, %.5f on those held back\n",
            mean_error(trainer, 0, held_back, false),
            mean_error(trainer, trainer->learned, trainer->count, false));
}

static bool read_samples(int count, char **paths, Text *bytes, Error *error) {
    for (int i = 0; i < count; i++)
        if (!file_read(paths[i], SIZE_MAX / 2, bytes, error) ||
            (bytes->length % sizeof(Sample) != 0 && !FAIL(error, "it is not a samples file")))
            return FAIL_AT(error, "%s", paths[i]);
    return bytes->length >= 2 * BATCH * sizeof(Sample) || FAIL(error, "there are too few samples");
}

int main(int argc, char **argv) {
    static Trainer trainer;
    static Network network;
    uint64_t epochs = 0;
    if (argc < 5 || !(trainer.rules = rules_named(argv[1])) ||
        !number_read(argv[2], strlen(argv[2]), MAX_EPOCHS, &epochs)) {
        fputs("Usage: train RULES EPOCHS OUTPUT SAMPLES...\n", stderr);
        return 2;
    }
    Text bytes = {0};
    Error error;
    bool made = read_samples(argc - 4, argv + 4, &bytes, &error);
    if (made) {
        trainer.samples = (Sample *)bytes.data;
        trainer.count = bytes.length / sizeof(Sample);
        trainer.learned = trainer.count - trainer.count / HELD_BACK_ONE_IN;
        train(&trainer, (int)epochs, argv[3]);
        model_quantise(&trainer.model, &network);
        made = file_replace(argv[3], &(Text){(char *)&network, .length = sizeof network}, &error);
    }
    if (!made)
        fprintf(stderr, "train: %s\n", error.message);
    text_free(&bytes);
    return !made;
}
