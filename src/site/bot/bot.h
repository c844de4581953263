// The proved master at work: checking its proof, and answering in its games.
//
// The handlers find the ProvedMaster in the site. But for master_offer, run one at a time.
#pragma once

#include "notation/turn_text.h"
#include "online/referee.h"

enum {
    // Shared among the games that wait. No length of search makes a turn more or less proved.
    THINKING_MS = 300,
    // An opponent must earn a draw, but need not sit out a dead ending.
    QUIET_TURNS_FOR_DRAW = 20,
};

typedef struct {
    const char *proof;  // NULL for no proved master
    const char *tables; // a folder, or NULL
} ProofFiles;

typedef struct ProvedMaster ProvedMaster;

// It only confirms that the proof's file is there. The paths must outlive it. NULL on failure.
ProvedMaster *proved_master_open(ProofFiles files, Error *error);
void proved_master_close(ProvedMaster *master);

// NULL until the proof has passed its check.
const Rules *proved_master_rules(const ProvedMaster *master);

// The steps of starting, in order, of which the second writes. They are safe to repeat until the
// site has proved rules. DENIED_RECORD means that the files are at fault.
Handler master_check_proof, master_enrol, master_count;

// Gives as news each game that may be waiting for it.
Handler master_look_around;

// What the two steps of answering share, as `carried`.
typedef struct {
    Id game;
    int games_waiting;
    bool is_unproved; // the turn, for the reason in `doubt`
    Error doubt;
    // What has been decided, and when: the name of an action, or else a turn.
    const char *action;
    TurnText turn;
    SentAt at;
} MasterAnswer;

// The first thinks, and the second writes. DENIED_RECORD means that a table has been found damaged.
Handler master_decide, master_answer;

// What the public is told: whether it plays now, and its score. It must keep to one thread.
Handler master_offer;
