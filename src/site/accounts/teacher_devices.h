// Joins a device to the classroom's teacher, who is made at the first time. The caller has shown
// the host's secret, so no limit that pupils can use up applies.
#pragma once

#include "store/handler.h"

Handler teacher_join;
