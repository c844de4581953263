// Chooses among proved turns, by the chance that a fallible opponent goes wrong after each.
//
// The opponent is taken to judge a reply by the stones that it wins and loses at once, and to be
// likelier to play one that looks better. What a reply is really worth comes from the tables, or
// else from the master's search. A turn's chances are the mean, over its replies as they are likely
// to be played, of the chance of winning after each.
#pragma once

#include "strategist/guarantee.h"
#include "strategist/strategist.h"

// A proved win that neither the search nor the tables show scores this.
enum { PROOF_WIN = 10000 };

// What is known before the choice is made.
typedef struct {
    const Evidence *evidence;
    const EndgameTables *tables; // that the master has; may be NULL
    Game *game;                  // as guarantee_turn needs it
    Goal goal;
    Position guaranteed; // what guarantee_turn gave
    double started_ms;   // by the adviser's clock
} Standing;

// Lists proved turns, the best first, each with the score after its best reply. However soon it is
// stopped, there is one.
void chances_choose(const Standing *standing, const Adviser *adviser, const Limits *limits,
                    Analysis *analysis);
