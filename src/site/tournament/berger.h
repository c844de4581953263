// Berger tables: the all-play-all of a field that never changes. Through the first cycle nobody
// leads in a colour by more than one. Each further cycle reverses the colours of the one before.
#pragma once

#include "tournament/field.h"

int berger_cycle_length(const Field *field);

// Rounds count from 0.
Round berger_round(const Field *field, int round);

// Whether every round so far is that of this field's table.
bool follows_berger(const Tournament *tournament, const Field *field);
