// The terminal's finished games, in history.fgn in the data folder.
#pragma once

#include "base/text.h"

// Adds a game's record, if a person is playing. A failure is only reported.
void history_add(const Text *record);
