// Checks the options asked of a program against those that it lists. UGI has no answer to
// `setoption`, so a misspelt one would go unseen, and the match would measure nothing.
#pragma once

#include "base/error.h"
#include "base/text.h"

// `listed` holds what follows `option` on each such line, and `wanted` holds `setoption` lines.
bool options_check(const Text *listed, const Text *wanted, Error *error);
