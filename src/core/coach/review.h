// Judges the turns of a game by the winning chances that each gave away. It searches by nodes, so
// a master that forgets, and then takes the turns in the same order, always gives the same review.
#pragma once

#include "coach/chances.h"
#include "coach/explain.h"

enum { REVIEW_NODES = 25000, SECOND_LOOK_NODES = 150000, REVIEW_HASH_BYTES = 16 << 20 };

// Each is a drop of GRADE_DROP more than the one before.
typedef enum { SOUND, INACCURACY, MISTAKE, BLUNDER, GRADES } Grade;
enum { GRADE_DROP = 50 };

Grade grade_of_drop(int drop);

typedef struct {
    Side side;
    int best_chances; // of that side
    int chances;      // after the turn played
    Grade grade;
    // Each begins with the side's own turn, and is scored for it.
    BestLine played;
    BestLine best;
    Explanation explanation; // unless the turn is sound
    int index;               // of the turn in its game
    bool forced;
    bool exact; // the tables gave both chances
} Verdict;

// Judges a turn by itself. False if memory runs out.
bool review_turn(Master *master, const Game *game, int index, Verdict *verdict);

// The same, from the verdict on the turn after it, which is NULL for the last turn. Going back
// through a game so, each position is searched once and has one value: the chances that a turn
// leaves are those that the next begins with. `next` may be `verdict` itself.
bool review_turn_before(Master *master, const Game *game, const Verdict *next, Verdict *verdict);

// Asked before each turn is judged.
typedef bool ReviewGoesOn(void *context);

// Makes the master forget, and then writes a verdict for each turn. False if memory runs out, or if
// `goes_on` says no.
bool review_game(Master *master, const Game *game, Verdict *verdicts, ReviewGoesOn *goes_on,
                 void *context);

// Start from {0}, and add each verdict, in any order.
typedef struct {
    struct {
        int grades[GRADES];
        int counted; // turns that had a choice, and were not in a game already decided
        double accuracy_sum;
        int worst_drop;
        int worst_turn;
    } sides[2];
} Summary;

void summary_add(Summary *summary, const Verdict *verdict);

enum { NO_FIGURE = -1 };

// From 0 to 100, or NO_FIGURE if no turn counted.
int summary_accuracy(const Summary *summary, Side side);

// The index of the loser's costliest turn or, failing that, of anyone's. NO_FIGURE if all were
// sound.
int summary_turning_point(const Summary *summary, Result result);

const char *grade_name(Grade grade);

// "", "?!", "?" or "??".
const char *grade_mark(Grade grade);
