// What falls due by itself, with nobody asking.
#pragma once

#include "store/handler.h"

// Ends the games whose time has come, resumes those that are shown again, deletes what has been
// kept long enough, and stores the time when it should. Call it at each pulse: it does a little at
// a time.
Handler online_upkeep;
