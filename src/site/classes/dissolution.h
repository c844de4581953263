// The end of a class. Its pupils' names and keys go at once, and their players are then erased as
// any deleted player is.
#pragma once

#include "store/handler.h"

// Takes away its pupils, its work and its tournaments.
Denial class_empty(Store *store, const Id *class, Reply *reply, Error *error);

// Empties it and deletes it.
Denial class_dissolve(Store *store, const Id *class, Reply *reply, Error *error);

// For each pulse: dissolves one class whose teacher has been deleted.
Handler classes_upkeep;
