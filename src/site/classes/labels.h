// The page's own names for steps, themes and mistakes, which the server keeps without knowing them.
#pragma once

#include "store/denial.h"

#include <stddef.h>

// `label` may be NULL. `what` begins the error, as "a theme" does.
Denial label_require(const char *label, size_t length, const char *what, Error *error);
