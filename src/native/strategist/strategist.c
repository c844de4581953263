#include "strategist/strategist.h"

#include "endgame/lead.h"
#include "endgame_files/tablebase.h"
#include "proof/checker.h"
#include "proof/proof_file.h"
#include "rules/telo.h"
#include "strategist/chances.h"

#include <stdlib.h>

// In play, larger tables go through the cache.
enum { KEPT_STONES = 6 };

// What takes no more than seconds and megabytes: five stones on the full board, or eight in Dimy.
static const uint64_t MAX_CELLS_TO_SOLVE = 150000000;

struct Strategist {
    const Rules *rules;
    Evidence evidence;
    EndgameTables tables; // for the master, which knows rules by their address
};

static bool find_rules(Strategist *strategist, Error *error) {
    const Problem *problem = &strategist->evidence.proof.problem;
    Problem usual;
    strategist->rules = rules_named(problem->rules.name);
    return (problem_read(strategist->rules, NULL, &usual, error) && same_game(problem, &usual) &&
            problem->rules.points == strategist->rules->points) ||
           FAIL(error, "its board is not the one on which %s rules are played",
                problem->rules.name);
}

static bool has_the_tables(const Evidence *evidence, const char *folder, Error *error) {
    const Proof *proof = &evidence->proof;
    int stones = resident_tables(evidence->resident)->stones;
    uint64_t cells = resident_cells_to_grow(evidence->resident, proof->endgame_stones);
    bool too_few = stones < proof->endgame_stones && (cells == 0 || cells > MAX_CELLS_TO_SOLVE);
    bool too_few_exact =
        proof->exact_house_stones > BUILT_IN_STONES &&
        proof->exact_house_stones > resident_exact_house(evidence->resident)->stones;
    if (!too_few && !too_few_exact)
        return true;
    if (proof->problem.rules.points != FULL_BOARD)
        return FAIL(error, "its tables of %d stones are too large to solve in memory",
                    proof->endgame_stones);
    int needed = too_few ? proof->endgame_stones : proof->exact_house_stones;
    if (!folder)
        return FAIL(error, "the tables of %d stones are missing, as no folder is given", needed);
    return FAIL(error,
                "the tables of %d stones are missing from %.150s; 'fanorona tables build --proof "
                "FILE' makes them",
                needed, folder);
}

static bool take_up(Strategist *strategist, const char *folder, const Workers *workers,
                    const atomic_bool *stop, Error *error) {
    Evidence *evidence = &strategist->evidence;
    const Proof *proof = &evidence->proof;
    if (!find_rules(strategist, error))
        return false;
    evidence->resident =
        resident_open_keeping(&proof->problem.rules, folder, STONES_KEPT_TO_CHECK, error);
    if (!evidence->resident || !has_the_tables(evidence, folder, error) ||
        !proof_check_with(proof, evidence->resident, workers, stop, error))
        return false;
    resident_keep_only(evidence->resident, KEPT_STONES);
    strategist->tables = plays_for_lead(strategist->rules)
                             ? *resident_exact_house(evidence->resident)
                             : *resident_tables(evidence->resident);
    strategist->tables.rules = rules_of_endings(strategist->rules);
    evidence->stack = malloc(MAX_WORK * sizeof *evidence->stack);
    bool ready = evidence->stack != NULL;
    for (Side side = WHITE; ready && side <= BLACK; side++)
        ready = choice_index_open(&evidence->choices[side], strategist->rules,
                                  &proof->strategies[side]);
    return ready || FAIL(error, OUT_OF_MEMORY);
}

Strategist *strategist_open(const char *path, const char *folder, const Workers *workers,
                            const atomic_bool *stop, Error *error) {
    Strategist *strategist = calloc(1, sizeof *strategist);
    if ((strategist || FAIL(error, OUT_OF_MEMORY)) &&
        proof_read(path, &strategist->evidence.proof, error) &&
        (take_up(strategist, folder, workers, stop, error) || FAIL_AT(error, "%s", path)))
        return strategist;
    strategist_close(strategist);
    return NULL;
}

void strategist_close(Strategist *strategist) {
    if (!strategist)
        return;
    Evidence *evidence = &strategist->evidence;
    for (Side side = WHITE; side <= BLACK; side++)
        choice_index_close(&evidence->choices[side]);
    free(evidence->stack);
    resident_close(evidence->resident);
    proof_free(&evidence->proof);
    free(strategist);
}

const Rules *strategist_rules(const Strategist *strategist) {
    return strategist->rules;
}

const Proof *strategist_proof(const Strategist *strategist) {
    return &strategist->evidence.proof;
}

Goal strategist_promise(const Strategist *strategist, Side side) {
    const Proof *proof = &strategist->evidence.proof;
    return same_position(&proof->problem.root, &strategist->rules->start)
               ? proof->strategies[side].goal
               : NO_GOAL;
}

bool strategist_is_sound(Strategist *strategist, Error *error) {
    return resident_is_sound(strategist->evidence.resident, error);
}

static const EndgameTables *strategist_tables(const Strategist *strategist) {
    return is_telo(strategist->rules) ? NULL : &strategist->tables;
}

static void explain_doubt(Strategist *strategist, Side side, Error *doubt) {
    if (!strategist_is_sound(strategist, doubt))
        return;
    if (strategist->evidence.proof.strategies[side].goal == NO_GOAL)
        error_set(doubt, "the position is outside the proof, which has no strategy for %s",
                  side_name(side));
    else
        error_set(doubt, "the position is outside the proof");
}

void strategist_prove(Strategist *strategist, const Adviser *adviser, const Game *game,
                      const Limits *limits, Decision *decision) {
    const Clock *clock = adviser->platform->clock;
    Game scratch;
    Standing standing = {&strategist->evidence, strategist_tables(strategist), &scratch,
                         .started_ms = clock ? clock->now_ms(clock->context) : 0};
    decision->proved = NO_GOAL;
    if (game->rules != strategist->rules) {
        error_set(&decision->doubt, OTHER_RULES, strategist->rules->name, game->rules->name);
        return;
    }
    if (!game_copy(game, SPARE_TURNS, &scratch)) {
        error_set(&decision->doubt, OUT_OF_MEMORY);
        return;
    }
    decision->proved = standing.goal =
        guarantee_turn(standing.evidence, &scratch, &standing.guaranteed);
    if (standing.goal == NO_GOAL) {
        explain_doubt(strategist, game_position(game)->side, &decision->doubt);
    } else {
        master_use_tables(adviser->master, standing.tables);
        chances_choose(&standing, adviser, limits, &decision->analysis);
    }
    game_free(&scratch);
}

void strategist_decide(Strategist *strategist, const Adviser *adviser, const Game *game,
                       const Limits *limits, Decision *decision) {
    strategist_prove(strategist, adviser, game, limits, decision);
    if (decision->proved != NO_GOAL)
        return;
    master_use_tables(adviser->master, strategist_tables(strategist));
    master_think(adviser->master, game, limits, adviser->platform, &decision->analysis);
}
