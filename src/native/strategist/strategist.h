// Plays from a proof. docs/proved-play.md says what it promises, and why that holds.
//
// It keeps nothing about any game, so one Strategist serves many games in turn. Call it from one
// thread at a time, with a stack such as thread_start gives.
#pragma once

#include "endgame/parallel_for.h"
#include "engine/master.h"
#include "proof/proof.h"

typedef struct Strategist Strategist;

// Reads a proof and checks all of it, which takes seconds for a large one. `folder` holds the
// tables, and may be NULL. NULL if the proof is unsound, if its tables are missing, or soon after
// `stop` is set, which may be NULL too.
Strategist *strategist_open(const char *path, const char *folder, const Workers *workers,
                            const atomic_bool *stop, Error *error);
void strategist_close(Strategist *strategist);

// The rule set of the proof, as rules_named gives it.
const Rules *strategist_rules(const Strategist *strategist);

const Proof *strategist_proof(const Strategist *strategist);

// What is proved for `side` from the usual start of those rules. With NO_GOAL, it can lose.
Goal strategist_promise(const Strategist *strategist, Side side);

// Fails once a table has been found damaged. From then on the promise may not be kept.
bool strategist_is_sound(Strategist *strategist, Error *error);

// What searches for it. The strategist gives the master its own tables, so free the master first,
// or give it others before it next thinks.
typedef struct {
    Master *master;
    const MasterPlatform *platform;
} Adviser;

#define OTHER_RULES "the proof is for %s rules, not %s"

typedef struct {
    Goal proved;       // for the side to move, by the first turn of `analysis`
    Error doubt;       // with NO_GOAL, why nothing is proved
    Analysis analysis; // play lines[0].turns[0]
} Decision;

// For an unfinished game. Whether the turn is proved never depends on the limits, which it may
// overrun by about 10 ms for that. Where nothing is proved, the turn is the master's own.
void strategist_decide(Strategist *strategist, const Adviser *adviser, const Game *game,
                       const Limits *limits, Decision *decision);

// The same, but where nothing is proved it gives no turn.
void strategist_prove(Strategist *strategist, const Adviser *adviser, const Game *game,
                      const Limits *limits, Decision *decision);
