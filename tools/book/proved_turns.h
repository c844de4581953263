// The turns that are proved to be best, which a book holds in place of those that a search likes.
#pragma once

#include "proof/proof.h"

enum { MAX_PROVED_TURNS = 3 };

// Writes the positions after them, and gives how many. Of `proof`, only a winning strategy is used:
// one that holds makes for the quickest draw, and would pass by the other side's mistakes.
int proved_turns(const Rules *rules, const Proof *proof, const Position *position,
                 Position after[MAX_PROVED_TURNS]);

// Reads a proof, which must be under these rules and on their own board.
bool start_proof_read(const char *path, const Rules *rules, Proof *proof, Error *error);
