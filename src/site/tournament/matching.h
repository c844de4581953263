// Minimum-cost perfect matching on a complete graph, by Edmonds' blossom algorithm.
#pragma once

#include "tournament/players.h"

typedef int64_t Cost;

typedef struct {
    int count;                            // even
    Cost costs[MAX_MEMBERS][MAX_MEMBERS]; // symmetric, each from 0 to 2^56
} CostTable;

typedef struct {
    int mates[MAX_MEMBERS];
} Matching;

Matching cheapest_matching(const CostTable *table);
