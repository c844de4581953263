// Building, verifying and counting the tables of a folder. The first two show their progress on
// standard error.
#pragma once

#include "endgame_files/table_file.h"

typedef struct {
    EndgameTableFolder folder;
    bool lead; // under house rules, the lead tables in place of the exact ones
    int stones;
    int threads;
    int checkpoint_seconds;
} BuildOrder;

static inline bool is_exact_house(const BuildOrder *order) {
    return order->folder.rules == &HOUSE_RULES && !order->lead;
}

// Builds what is missing or damaged, so it resumes where it was stopped. It first says what it
// needs, and checks memory and disk, and it will not replace a file that is not ours.
bool tablebase_build(const BuildOrder *order, Error *error);

// Checks every byte, and every value against those that follow it.
bool tablebase_verify(const BuildOrder *order, Error *error);

// The most stones of any file there, or 0.
int tablebase_stones(const BuildOrder *order);

typedef struct {
    Census census;
    uint64_t bytes[TABLE_KINDS];
} EndgameTableSummary;

// Checks both files' checksums. Gives the state of the worse, and the error for it.
FileState tablebase_summary(const EndgameTableFolder *folder, Material material,
                            EndgameTableSummary *summary, Error *error);
