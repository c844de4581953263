// The work that a teacher sets. The server checks only a task's shape: what a step or a theme is,
// and whether it has been done, is the page's business.
#pragma once

#include "classes/class.h"

ClassAction work_set, work_remove;

// The oldest first.
json_t *work_json(Store *store, const Id *class);
