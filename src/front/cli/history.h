#pragma once

#include "base/text.h"

// Adds a game to history.fgn in the data folder, unless the input is piped. If `id` is not NULL,
// the game replaces any that has it as its Id tag.
void history_add(const Text *record, const char *id);
