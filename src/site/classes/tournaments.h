// A class's tournament is a club that its teacher organises, and only its keys can see.
#pragma once

#include "classes/class.h"

// Ends the last tournament, and pairs the first round of a new one.
ClassAction class_start_tournament;

// Deletes all but the latest few.
Denial class_prune_tournaments(Store *store, const Id *class, int kept, Reply *reply, Error *error);
