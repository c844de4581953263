// The games of a match, as records with a Round tag counted from 1. In an odd round the first
// program is White. A pair is kept only whole, so a match can resume from its file.
#pragma once

#include "match/match.h"
#include "notation/record.h"

#include <stdio.h>

typedef struct {
    const Match *match;
    FILE *file;
    bool *finished; // for each pair
    MatchResult result;
} Ledger;

// Locks the file, and counts the pairs that it already holds. Call ledger_close whatever this
// returns.
bool ledger_open(Ledger *ledger, const Match *match, Error *error);
void ledger_close(Ledger *ledger);

// Tags a game as that of a round.
bool ledger_label(const Match *match, int round, Record *record, Error *error);

bool ledger_label_forfeit(Record *record, Side loser, const char *reason, Error *error);

// The audience may take the records over.
bool ledger_add(Ledger *ledger, int pair, Record records[2], Error *error);
