// Chooses the order of a schedule's games and their colours, by simulated annealing. Looking at
// all the rounds together keeps the last of them from forcing a breach of the colour rules.
#pragma once

#include "tournament/field.h"
#include "tournament/schedule.h"

// The first round of the best arrangement found that is as long as `schedule`, which is not empty.
Round anneal_next_round(const Field *field, const Fixtures *fixtures, const Schedule *schedule);
