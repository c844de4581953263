// All that the host is shown.
#pragma once

#include "store/handler.h"

// The settings, the names that are withheld, and the latest names in use of each kind that hold the
// query's "find". A search reads every name, so keep it from the threads that games need.
Handler host_overview;
