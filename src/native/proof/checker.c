#include "proof/checker.h"

#include "proof/choice_index.h"
#include "proof/settled.h"
#include "rules/turn_number.h"

#include <stdatomic.h>
#include <stdlib.h>

// The largest tables do not fit in memory, and a proof probes them all over. So those probes are
// put off, and then made a block at a time.
enum { MAX_PUT_OFF = 1 << 22, CHOICES_AT_ONCE = 1 << 16 };

static const uint32_t NO_FAULT = UINT32_MAX;

typedef struct {
    Bitboard stones[2];
    uint32_t choice; // that led to it
    uint32_t next;   // in its block's list, plus one
    uint16_t clock;
    uint16_t latest;
    Side side;
} PutOff;

typedef struct {
    PutOff *positions;
    _Atomic uint64_t count;  // which may pass the room for them
    _Atomic uint32_t *lists; // by block: the first position, plus one
} Backlog;

typedef struct {
    Judge judge;
    const Problem *problem;
    const Resident *resident;
    const atomic_bool *stop;
    ChoiceIndex choices;
    Backlog backlog;
    size_t first;                  // of the choices in hand
    _Atomic uint32_t first_faulty; // the number of a choice
} Checker;

// One thread's walk below one choice.
typedef struct {
    Checker *checker;
    bool may_put_off;
    uint32_t choice;
    Error *error;
} Walk;

static bool put_off(const Walk *walk, const Span *span) {
    Backlog *backlog = &walk->checker->backlog;
    const Position *position = &span->position;
    int block = walk->may_put_off ? resident_cached_block(walk->checker->resident, position) : -1;
    uint64_t place = block < 0 ? MAX_PUT_OFF : backlog->count++;
    if (place >= MAX_PUT_OFF)
        return false;
    backlog->positions[place] =
        (PutOff){{position->stones[WHITE], position->stones[BLACK]},
                 walk->choice,
                 atomic_exchange(&backlog->lists[block], (uint32_t)place + 1),
                 (uint16_t)position->clock,
                 (uint16_t)span->latest,
                 position->side};
    return true;
}

static Span span_after(const Rules *rules, const Span *before, const Position *after) {
    bool restarts = rules->clock == COUNTS_QUIET_TURNS && after->clock == 0;
    return (Span){*after, restarts ? 0 : before->latest + after->clock - before->position.clock};
}

static bool fail_at(const Walk *walk, const Span *span, const char *cause) {
    return FAIL(walk->error, "%s %s", cause,
                problem_position_text(walk->checker->problem, &span->position).text);
}

static bool check_position(const Walk *walk, Span span);

typedef struct {
    const Walk *walk;
    const Span *span;
    bool sound;
} Replies;

static void check_reply(const Turn *turn, const Position *after, void *context) {
    Replies *replies = context;
    const Walk *walk = replies->walk;
    const Problem *problem = walk->checker->problem;
    replies->sound =
        replies->sound &&
        (check_position(walk, span_after(&problem->rules, replies->span, after)) ||
         FAIL_AT(walk->error, "after the reply %s", problem_turn_text(problem, turn).text));
}

static bool check_position(const Walk *walk, Span span) {
    static const char *const CAUSES[] = {
        [FAILS_ON_THE_BOARD] = "the game ends badly in",
        [FAILS_AT_THE_LIMIT] = "the clock may run out, or the win goes round in a circle, at",
        [FAILS_BY_TABLES] = "the tables deny the claim in"};
    const Checker *checker = walk->checker;
    if (put_off(walk, &span))
        return true;
    Verdict verdict = settle(&checker->judge, &span);
    if (verdict != UNSETTLED)
        return verdict == SUCCEEDS || fail_at(walk, &span, CAUSES[verdict]);
    if (span.position.side != checker->judge.prover) {
        Replies replies = {walk, &span, true};
        turns_visit(&checker->problem->rules, &span.position, check_reply, &replies);
        return replies.sound;
    }
    return choice_find(&checker->choices, &span.position, span.position.clock, span.latest) ||
           fail_at(walk, &span,
                   choice_find(&checker->choices, &span.position, UINT16_MAX, 0)
                       ? CAUSES[FAILS_AT_THE_LIMIT]
                       : "no turn is given for");
}

static bool check_choice(const Walk *walk) {
    const Checker *checker = walk->checker;
    const Choice *choice = &checker->choices.strategy->choices[walk->choice];
    const Problem *problem = checker->problem;
    const Rules *rules = &problem->rules;
    Span span = {
        {{choice->stones[WHITE], choice->stones[BLACK]}, checker->judge.prover, choice->earliest},
        choice->latest};
    Turn turn;
    Position played;
    if (!numbered_turn(rules, &span.position, choice->turn, &turn, &played))
        return fail_at(walk, &span, "there is no such turn as the one given for");
    Span after = span_after(rules, &span, &played);
    // The limit may cut the chain short. That is harmless only if no stone of it was needed.
    if (after.latest > rules->clock_limit &&
        !succeeds_at_the_limit(&checker->judge, &span.position))
        return fail_at(walk, &span, "the clock may run out in the turn given for");
    return check_position(walk, after) ||
           FAIL_AT(walk->error, "%s, %s", problem_position_text(problem, &span.position).text,
                   problem_turn_text(problem, &turn).text);
}

static bool is_stopped(const Checker *checker) {
    return checker->stop && atomic_load(checker->stop);
}

static void blame(Checker *checker, uint32_t choice) {
    uint32_t known = checker->first_faulty;
    while (choice < known && !atomic_compare_exchange_weak(&checker->first_faulty, &known, choice))
        continue;
}

static void check_numbered(uint64_t number, int thread, void *context) {
    (void)thread;
    Checker *checker = context;
    Error error;
    Walk walk = {checker, true, (uint32_t)(checker->first + number), &error};
    if (walk.choice < checker->first_faulty && !check_choice(&walk))
        blame(checker, walk.choice);
}

static void check_block(uint64_t block, int thread, void *context) {
    (void)thread;
    Checker *checker = context;
    Backlog *backlog = &checker->backlog;
    Error error;
    for (uint32_t next = atomic_exchange(&backlog->lists[block], 0);
         next && !is_stopped(checker);) {
        const PutOff *due = &backlog->positions[next - 1];
        Span span = {{{due->stones[WHITE], due->stones[BLACK]}, due->side, due->clock},
                     due->latest};
        if (!check_position(&(Walk){checker, .error = &error}, span))
            blame(checker, due->choice);
        next = due->next;
    }
}

static bool check_choices(Checker *checker, const Workers *workers, ProgressRange range,
                          Error *error) {
    size_t count = checker->choices.strategy->count;
    double share = (range.to - range.from) / ((double)count + 1);
    while (checker->first < count && checker->first_faulty == NO_FAULT) {
        size_t left = count - checker->first;
        size_t length = left < CHOICES_AT_ONCE ? left : CHOICES_AT_ONCE;
        double from = range.from + share * (double)checker->first;
        double to = from + share * (double)length;
        parallel_for(workers, (ProgressRange){from, to}, length, check_numbered, checker);
        checker->first += length;
        uint64_t owed = checker->backlog.count;
        bool is_last = checker->first == count || checker->first_faulty != NO_FAULT;
        if (owed > (is_last ? 0 : MAX_PUT_OFF - MAX_PUT_OFF / 8)) {
            parallel_for(workers, (ProgressRange){to, to}, RESIDENT_BLOCKS, check_block, checker);
            checker->backlog.count = 0;
        }
        if (is_stopped(checker))
            return FAIL(error, "the check was stopped");
    }
    if (checker->first_faulty == NO_FAULT)
        return true;
    // With nothing put off, the error can name the whole way to the fault.
    error_set(error, "a table could not be read");
    check_choice(&(Walk){checker, false, checker->first_faulty, error});
    return false;
}

static bool check_strategy(const Proof *proof, Side side, const Resident *resident,
                           const Workers *workers, const atomic_bool *stop, Error *error) {
    const Problem *problem = &proof->problem;
    const Strategy *strategy = &proof->strategies[side];
    double middle = (double)proof->strategies[WHITE].count / ((double)proof_choices(proof) + 1);
    ProgressRange range = {side == WHITE ? 0 : middle, side == WHITE ? middle : 1};
    Checker checker = {{&problem->rules, side, strategy->goal, resident_tables(resident),
                        resident_exact_house(resident)},
                       problem,
                       resident,
                       stop,
                       .backlog = {malloc(MAX_PUT_OFF * sizeof(PutOff)),
                                   .lists = calloc(RESIDENT_BLOCKS, sizeof *checker.backlog.lists)},
                       .first_faulty = NO_FAULT};
    bool ready = checker.backlog.positions && checker.backlog.lists &&
                 choice_index_open(&checker.choices, &problem->rules, strategy);
    bool sound = (ready || FAIL(error, OUT_OF_MEMORY)) &&
                 check_position(&(Walk){&checker, .error = error},
                                (Span){problem->root, problem->root.clock}) &&
                 check_choices(&checker, workers, range, error);
    choice_index_close(&checker.choices);
    free(checker.backlog.positions);
    free(checker.backlog.lists);
    return sound || FAIL_AT(error, "%s's strategy", side_name(side));
}

bool proof_check_with(const Proof *proof, Resident *resident, const Workers *workers,
                      const atomic_bool *stop, Error *error) {
    bool sound =
        (proof_value(proof) || FAIL(error, "it claims no value")) &&
        resident_grow(resident, proof->endgame_stones,
                      &(Workers){workers->in_parallel, .threads = workers->threads}, error) &&
        resident_grow_exact_house(resident, proof->exact_house_stones, error);
    for (Side side = WHITE; sound && side <= BLACK; side++)
        sound = proof->strategies[side].goal == NO_GOAL ||
                check_strategy(proof, side, resident, workers, stop, error);
    return resident_is_sound(resident, error) && sound;
}

bool proof_check(const Proof *proof, const char *folder, const Workers *workers, Error *error) {
    Resident *resident =
        resident_open_keeping(&proof->problem.rules, folder, STONES_KEPT_TO_CHECK, error);
    bool sound = resident && proof_check_with(proof, resident, workers, NULL, error);
    resident_close(resident);
    return sound;
}
