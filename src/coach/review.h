// Judges the turns of a game by the winning chances that each gave away. It searches by nodes, so
// a master that forgets, and then takes the turns in order, always gives the same review.
#pragma once

#include "coach/chances.h"
#include "coach/explain.h"

enum { REVIEW_NODES = 80000, REVIEW_HASH_BYTES = 16 << 20 };

// Each is a drop of GRADE_DROP more than the one before.
typedef enum { SOUND, INACCURACY, MISTAKE, BLUNDER, GRADES } Grade;
enum { GRADE_DROP = 50 };

typedef struct {
    Side side;
    int best_chances; // of that side
    int chances;      // after the turn played
    bool forced;
    bool exact; // the tables gave both chances
    Grade grade;
    // Each begins with the side's own turn, and is scored for it.
    BestLine played;
    BestLine best;
    Explanation explanation; // unless the turn is sound
} Verdict;

// False if memory runs out.
bool review_turn(Master *master, const Game *game, int index, Verdict *verdict);

// For a second try, which is the game's last turn: whether it is about as good as the best.
// It gives that turn and the line after it.
bool review_accepts(Master *master, const Game *game, int best_chances, BestLine *line);

// Start from {0}, and add each verdict in order.
typedef struct {
    int turns;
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
