// An evaluation written by hand. It serves rule sets that have no network, plays the first games
// that a network learns from, and is the standard that a network must beat.
#pragma once

#include "engine/view.h"

int handwritten_score(const View *view);
