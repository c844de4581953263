// Gathers distinct positions from numbered tries. The list is the same however many processors
// make it.
#pragma once

#include "base/text.h"
#include "coach/jobs.h"

enum { MAX_MINED = 20000 };

// False if this try gives no position. Any thread may call it.
typedef bool Try(uint64_t number, Master *master, const void *context, Position *found);

typedef struct {
    const Rules *rules;
    Try *attempt;
    const void *context;
    uint64_t tries; // so far, and so the number of the next
    Text list;      // a position on each line
} Mine;

// Adds `count` positions to the list, up to MAX_MINED. No two of them are alike under a symmetry.
void mine_positions(Mine *mine, int count);

// Writes the list and frees it. Gives the exit status.
int mine_finish(Mine *mine, const char *path);
