// Which turns are proved. A position is covered if the game is over, the tables have it, or the
// proof has a choice for it. A short exact search looks for ways to force covered positions.
//
// That search depends on the game alone: it has no cache, and counts its work instead of timing it.
// It deepens at every node, so the search of a later position repeats a part of the search that
// proved an earlier turn. So what is once proved can be proved again at every later turn.
#pragma once

#include "endgame_files/resident.h"
#include "proof/choice_index.h"

// Work is counted in positions listed. A table's cell counts for more, as it may be on the disk.
// This much takes about 10 ms, by which a turn may overrun its time.
enum { MAX_WORK = 30000 };

// A checked proof, and the tables that it was checked with.
typedef struct {
    Proof proof;
    ChoiceIndex choices[2]; // by side
    Resident *resident;
    Position *stack; // room for MAX_WORK, in which one search at a time lists its turns
} Evidence;

// The best goal that is proved for the side to move, and where a turn that keeps it leads. A win
// gets nearer with that turn. The game must have SPARE_TURNS of room, and ends as it began.
enum { SPARE_TURNS = 64 };
Goal guarantee_turn(const Evidence *evidence, Game *game, Position *after);

typedef struct {
    int work;                              // the most to do, and afterwards what is left of it
    bool (*is_interrupted)(void *context); // may be NULL
    void *context;
} Allowance;

typedef enum { REFUTED, UNDECIDED, PROVED } Finding;

// The most work that a turn's proof may take, for guarantee_turn to be sure of following it.
int guarantee_work(const Evidence *evidence, const Position *position, Goal goal);

// Whether the turn that leads to `after` keeps the goal. It may bring a win no nearer.
Finding guarantee_other_turn(const Evidence *evidence, Game *game, Goal goal, const Position *after,
                             Allowance *allowance);
