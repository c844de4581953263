#include "proof/checker.h"

#include "base/rng.h"
#include "endgame_files/resident.h"
#include "proof/settled.h"
#include "rules/turn_number.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    Judge judge;
    const Problem *problem;
    const Strategy *strategy;
    uint32_t *slots; // a hash table of the choices' numbers, each plus one
    size_t slot_count;
    pthread_mutex_t lock;
    _Atomic uint64_t first_faulty; // the number of a choice
    Error fault;
} Checker;

static Position least_image(Bitboard board, const Position *position) {
    Position least = *position;
    for (Symmetry symmetry = FILES_SWAPPED; symmetry < SYMMETRIES; symmetry++) {
        Bitboard white = mirrored_on(board, position->stones[WHITE], symmetry);
        Bitboard black = mirrored_on(board, position->stones[BLACK], symmetry);
        if (white < least.stones[WHITE] ||
            (white == least.stones[WHITE] && black < least.stones[BLACK])) {
            least.stones[WHITE] = white;
            least.stones[BLACK] = black;
        }
    }
    return least;
}

static size_t first_slot(const Checker *checker, const Bitboard stones[2]) {
    Rng mixer = {stones[WHITE]};
    mixer.state = rng_next(&mixer) ^ stones[BLACK];
    return rng_next(&mixer) % checker->slot_count;
}

static bool index_choices(Checker *checker) {
    checker->slot_count = 2 * checker->strategy->count + 1;
    checker->slots = calloc(checker->slot_count, sizeof *checker->slots);
    for (size_t i = 0; checker->slots && i < checker->strategy->count; i++) {
        size_t slot = first_slot(checker, checker->strategy->choices[i].stones);
        while (checker->slots[slot])
            slot = (slot + 1) % checker->slot_count;
        checker->slots[slot] = (uint32_t)i + 1;
    }
    return checker->slots != NULL;
}

typedef enum { NO_CHOICE, OTHER_CLOCKS, COVERED } Cover;

static Cover find_choice(const Checker *checker, const Span *span) {
    Position image = least_image(checker->problem->rules.points, &span->position);
    Cover cover = NO_CHOICE;
    for (size_t slot = first_slot(checker, image.stones); checker->slots[slot];
         slot = (slot + 1) % checker->slot_count) {
        const Choice *choice = &checker->strategy->choices[checker->slots[slot] - 1];
        if (choice->stones[WHITE] != image.stones[WHITE] ||
            choice->stones[BLACK] != image.stones[BLACK])
            continue;
        if (choice->earliest <= image.clock && span->latest <= choice->latest)
            return COVERED;
        cover = OTHER_CLOCKS;
    }
    return cover;
}

static Span span_after(const Rules *rules, const Span *before, const Position *after) {
    bool restarts = rules->clock == COUNTS_QUIET_TURNS && after->clock == 0;
    return (Span){*after, restarts ? 0 : before->latest + after->clock - before->position.clock};
}

static bool fail_at(const Checker *checker, const Span *span, const char *cause, Error *error) {
    return FAIL(error, "%s %s", cause,
                problem_position_text(checker->problem, &span->position).text);
}

static bool check_position(const Checker *checker, Span span, Error *error);

typedef struct {
    const Checker *checker;
    const Span *span;
    bool sound;
    Error *error;
} Replies;

static void check_reply(const Turn *turn, const Position *after, void *context) {
    Replies *replies = context;
    const Problem *problem = replies->checker->problem;
    replies->sound =
        replies->sound &&
        (check_position(replies->checker, span_after(&problem->rules, replies->span, after),
                        replies->error) ||
         FAIL_AT(replies->error, "after the reply %s", problem_turn_text(problem, turn).text));
}

static bool check_position(const Checker *checker, Span span, Error *error) {
    Verdict verdict = settle(&checker->judge, &span);
    if (verdict == FAILS_AT_THE_LIMIT)
        return fail_at(checker, &span,
                       "the clock may run out, or the win goes round in a circle, at", error);
    if (verdict != UNSETTLED)
        return verdict == SUCCEEDS ||
               fail_at(checker, &span,
                       verdict == FAILS_BY_TABLES ? "the tables deny the claim in"
                                                  : "the game ends badly in",
                       error);
    if (span.position.side != checker->judge.prover) {
        Replies replies = {checker, &span, true, error};
        turns_visit(&checker->problem->rules, &span.position, check_reply, &replies);
        return replies.sound;
    }
    Cover cover = find_choice(checker, &span);
    return cover == COVERED ||
           fail_at(checker, &span,
                   cover == NO_CHOICE
                       ? "no turn is given for"
                       : "the clock may run out, or the win goes round in a circle, at",
                   error);
}

static bool check_choice(const Checker *checker, const Choice *choice, Error *error) {
    const Problem *problem = checker->problem;
    const Rules *rules = &problem->rules;
    Span span = {
        {{choice->stones[WHITE], choice->stones[BLACK]}, checker->judge.prover, choice->earliest},
        choice->latest};
    Turn turn;
    Position played;
    if (!numbered_turn(rules, &span.position, choice->turn, &turn, &played))
        return fail_at(checker, &span, "there is no such turn as the one given for", error);
    Span after = span_after(rules, &span, &played);
    // The limit may cut the chain short. That is harmless only if no stone of it was needed.
    if (after.latest > rules->clock_limit &&
        !succeeds_at_the_limit(&checker->judge, &span.position))
        return fail_at(checker, &span, "the clock may run out in the turn given for", error);
    return check_position(checker, after, error) ||
           FAIL_AT(error, "%s, %s", problem_position_text(problem, &span.position).text,
                   problem_turn_text(problem, &turn).text);
}

static void check_numbered(uint64_t number, int thread, void *context) {
    (void)thread;
    Checker *checker = context;
    Error error;
    if (number > checker->first_faulty ||
        check_choice(checker, &checker->strategy->choices[number], &error))
        return;
    pthread_mutex_lock(&checker->lock);
    if (number < checker->first_faulty) {
        checker->first_faulty = number;
        checker->fault = error;
    }
    pthread_mutex_unlock(&checker->lock);
}

static bool check_strategy(const Proof *proof, Judge judge, const Workers *workers,
                           ProgressRange range, Error *error) {
    const Position *root = &proof->problem.root;
    Checker checker = {judge, &proof->problem, &proof->strategies[judge.prover],
                       .lock = PTHREAD_MUTEX_INITIALIZER, .first_faulty = UINT64_MAX};
    if (!index_choices(&checker))
        return FAIL(error, OUT_OF_MEMORY);
    bool sound = check_position(&checker, (Span){*root, root->clock}, &checker.fault);
    if (sound)
        parallel_for(workers, range, checker.strategy->count, check_numbered, &checker);
    free(checker.slots);
    *error = checker.fault;
    return (sound && checker.first_faulty == UINT64_MAX) ||
           FAIL_AT(error, "%s's strategy", side_name(judge.prover));
}

bool proof_check(const Proof *proof, const char *folder, const Workers *workers, Error *error) {
    if (!proof_value(proof))
        return FAIL(error, "it claims no value");
    Resident *resident = resident_open(&proof->problem.rules, folder, error);
    bool sound =
        resident &&
        resident_grow(resident, proof->endgame_stones,
                      &(Workers){workers->in_parallel, .threads = workers->threads}, error) &&
        resident_grow_exact_house(resident, proof->exact_house_stones, error);
    double whites = (double)proof->strategies[WHITE].count;
    double middle = whites / (whites + (double)proof->strategies[BLACK].count + 1);
    for (Side side = WHITE; sound && side <= BLACK; side++) {
        Judge judge = {&proof->problem.rules, side, proof->strategies[side].goal,
                       resident_tables(resident), resident_exact_house(resident)};
        ProgressRange range = {side == WHITE ? 0 : middle, side == WHITE ? middle : 1};
        sound = judge.goal == NO_GOAL || check_strategy(proof, judge, workers, range, error);
    }
    sound = resident && resident_is_sound(resident, error) && sound;
    resident_close(resident);
    return sound;
}
