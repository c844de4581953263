// The solver's leaves: where the game has ended, or the tables decide the claim.
#pragma once

#include "solver/claim.h"

// False if it is not a leaf. Otherwise the status is PROVED or REFUTED.
bool leaf_status(const Claim *claim, const Position *position, Status *status);
