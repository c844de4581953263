// The proved master's wins, draws and losses, which follow from `results` and are stored nowhere.
#pragma once

#include "store/handler.h"

// Start from zero, and use it from one thread at a time.
typedef struct {
    json_int_t won;
    json_int_t drawn;
    json_int_t lost;
    int64_t last_counted[2]; // the id of a result, for each of the master's colours
} MasterScore;

// Adds the results under these rules that have come since the last call, and reads no earlier one.
void score_catch_up(MasterScore *score, Store *store, const Rules *rules);
