#include "solver/learning.h"

#include "solver/cost_network.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 80, BATCH = 2048, REPLAYS = 3, MEMORY = 1 << 18 };

// Every line from the root passes through its first plies, which would crowd out the rest.
enum { CROWDED_PLIES = 6, KEPT_ONE_IN = 8 };

// Lines start from the root, from where the search has had to work, and otherwise from memory.
enum { SHARES = 20, ROOT_SHARES = 1, HARD_SHARES = 10 };

// A position that is nearly proved, or beyond hope, has little to teach.
static const float LEAST_START = 4;
static const float MOST_START = 1e12F;

static const float FIRST_RATE = 0.03F;
static const double RATE_FALLS_AFTER = 5e5;

// The search is given a running average of the weights over this share of the experience, which
// evens out the noise of training (Polyak averaging).
static const float AVERAGED_SHARE = 0.05F;

// What a thread recalls of one goal, for experience replay.
typedef struct {
    CostSample samples[MEMORY];
    uint64_t added;
} Memory;

// Each thread trains a copy of the network, and the copies are then averaged.
typedef struct {
    CostNetwork network;
    Claim claim;
    Rng rng;
    Effort effort;
    bool out_of_memory;
    float rate;
    Children lines[LONGEST_LINE];
    CostSample fresh[BATCH + LONGEST_LINE];
    int fresh_count;
    Memory *memory;
    Memory *memories[2][GOALS]; // by prover
} Student;

struct Learner {
    Workers workers;
    Student *students;
    CostWeights *latest[GOALS]; // as the last lesson left them; NULL before the first
    const Training *training;
    atomic_bool ended; // by the first thread to spend its budget
};

static float gumbel_noise(Rng *rng) {
    float uniform = ((float)(rng_next(rng) >> 41) + 0.5F) / (1 << 23);
    return -logf(-logf(uniform));
}

// The prover mostly takes its cheapest turn. Replies are drawn with a slight leaning to the costly.
static Child *draw_child(Student *student, bool chooses, Children *children) {
    Child *best = NULL;
    float highest = -INFINITY;
    for (Child *child = children->at; child < children->at + children->count; child++) {
        if (child->is_leaf)
            continue;
        float bits = log2f(child->status.cost);
        float score =
            gumbel_noise(&student->rng) + (chooses ? -bits / (0.5F + 0.04F * bits) : 0.1F * bits);
        if (score > highest) {
            highest = score;
            best = child;
        }
    }
    return best;
}

static float play_line(Student *student, const Position *position, int ply) {
    const Claim *claim = &student->claim;
    Children *children = &student->lines[ply];
    if (!children_rate(claim, NULL, position, children)) {
        student->out_of_memory = true;
        return HIGHEST_GUESS;
    }
    student->effort.expansions++;
    student->effort.nodes += (uint64_t)children->count;
    float cost = status_from_children(claim, position, children).cost;
    bool gives_up = cost >= HIGHEST_GUESS && ply >= 2 * CROWDED_PLIES &&
                    rng_draw(&student->rng, KEPT_ONE_IN) == 0;
    Child *child = cost == PROVED || cost == REFUTED || ply + 1 == LONGEST_LINE || gives_up
                       ? NULL
                       : draw_child(student, position->side == claim->prover, children);
    if (child) {
        child->status.cost = fminf(play_line(student, &child->position, ply + 1), HIGHEST_GUESS);
        cost = status_from_children(claim, position, children).cost;
    }
    cost += 1;
    if (ply >= CROWDED_PLIES || rng_draw(&student->rng, KEPT_ONE_IN) == 0)
        student->fresh[student->fresh_count++] =
            (CostSample){*position, exchange_in(claim->rules, position), cost};
    return cost;
}

// The memory is not empty.
static const CostSample *recall(Student *student) {
    const Memory *memory = student->memory;
    return &memory->samples[rng_draw(&student->rng,
                                     memory->added < MEMORY ? (int)memory->added : MEMORY)];
}

static void train(Student *student) {
    CostWeights *weights = &student->network.weights;
    for (; student->fresh_count > 0; student->fresh_count--) {
        CostSample *sample = &student->fresh[rng_draw(&student->rng, student->fresh_count)];
        cost_train(weights, &student->claim, sample, student->rate);
        student->memory->samples[student->memory->added++ % MEMORY] = *sample;
        for (int i = 0; i < REPLAYS; i++)
            cost_train(weights, &student->claim, recall(student), student->rate);
        *sample = student->fresh[student->fresh_count - 1];
    }
    cost_network_quantise(&student->network);
}

static void play_any_line(Student *student, const Training *training) {
    int share = rng_draw(&student->rng, SHARES);
    uint64_t hard = training->hard->met / HARD_ONE_IN;
    if (share < ROOT_SHARES || student->memory->added == 0) {
        play_line(student, &training->root, 0);
    } else if (share < ROOT_SHARES + HARD_SHARES && hard > 0) {
        int place = rng_draw(&student->rng, hard < HARD_POSITIONS ? (int)hard : HARD_POSITIONS);
        play_line(student, &training->hard->positions[place], CROWDED_PLIES);
    } else {
        const CostSample *start = recall(student);
        if (start->cost > LEAST_START && start->cost < MOST_START)
            play_line(student, &start->position, CROWDED_PLIES);
    }
}

static void study(int thread, void *context) {
    Learner *learner = context;
    Student *student = &learner->students[thread];
    while ((float)student->effort.expansions < learner->training->budget &&
           !student->out_of_memory && !learner->ended) {
        play_any_line(student, learner->training);
        if (student->fresh_count >= BATCH)
            train(student);
    }
    learner->ended = true;
    train(student);
}

static bool enrol(Student *student, const Claim *claim, const CostWeights *latest,
                  double experience) {
    student->network.weights = *latest;
    cost_network_quantise(&student->network);
    student->claim = *claim;
    student->claim.network = &student->network;
    student->effort = (Effort){0};
    student->rng.state += (uint64_t)experience;
    student->rate = FIRST_RATE / (float)sqrt(1 + experience / RATE_FALLS_AFTER);
    Memory **memory = &student->memories[claim->prover][claim->goal];
    if (!*memory)
        *memory = calloc(1, sizeof **memory);
    student->memory = *memory;
    return *memory != NULL;
}

// NULL if memory runs out.
static CostWeights *latest_weights(Learner *learner, const Training *training) {
    CostWeights **latest = &learner->latest[training->claim->goal];
    if (!*latest) {
        *latest = aligned_alloc(alignof(CostWeights), sizeof **latest);
        if (*latest)
            **latest = training->network->weights;
    }
    return *latest;
}

// Moves the weights this share of the way to the others.
static void blend(CostWeights *weights, const CostWeights *others, float share) {
    float *own = (float *)weights;
    for (size_t i = 0; i < sizeof *weights / sizeof(float); i++)
        own[i] += share * (((const float *)others)[i] - own[i]);
}

bool learner_teach(Learner *learner, const Training *training, Effort *effort) {
    CostNetwork *network = training->network;
    int threads = learner->workers.threads;
    CostWeights *latest = latest_weights(learner, training);
    for (int i = 0; i < threads; i++)
        if (!latest || !enrol(&learner->students[i], training->claim, latest, training->experience))
            return false;
    learner->training = training;
    learner->ended = false;
    learner->workers.in_parallel(threads, study, learner);
    bool whole = true;
    for (int i = 0; i < threads; i++) {
        const Student *student = &learner->students[i];
        blend(latest, &student->network.weights, 1 / (float)(i + 1));
        effort->expansions += student->effort.expansions;
        effort->nodes += student->effort.nodes;
        whole &= !student->out_of_memory;
    }
    float lesson = training->budget * (float)threads;
    blend(&network->weights, latest,
          lesson / (lesson + AVERAGED_SHARE * (float)training->experience));
    cost_network_quantise(network);
    return whole;
}

Learner *learner_create(const Workers *workers, uint64_t seed) {
    Learner *learner = malloc(sizeof *learner);
    size_t bytes = (size_t)workers->threads * sizeof(Student);
    Student *students = aligned_alloc(alignof(Student), bytes);
    if (!learner || !students) {
        free(learner);
        free(students);
        return NULL;
    }
    *learner = (Learner){*workers, .students = memset(students, 0, bytes)};
    Rng seeds = {seed};
    for (int i = 0; i < workers->threads; i++)
        students[i].rng.state = rng_next(&seeds);
    return learner;
}

static void student_free(Student *student) {
    for (int ply = 0; ply < LONGEST_LINE; ply++)
        children_free(&student->lines[ply]);
    for (Side side = WHITE; side <= BLACK; side++)
        for (Goal goal = TO_HOLD; goal < GOALS; goal++)
            free(student->memories[side][goal]);
}

void learner_free(Learner *learner) {
    if (!learner)
        return;
    for (int i = 0; i < learner->workers.threads; i++)
        student_free(&learner->students[i]);
    for (Goal goal = TO_HOLD; goal < GOALS; goal++)
        free(learner->latest[goal]);
    free(learner->students);
    free(learner);
}
