// Keeping a run between visits, as two texts: the record of its wins (Run.wins), and a resume
// point.
//
// The resume point is the current game's record, with a Chain tag for a turn still open and a
// Choice tag for a step that awaits its capture. A front end stores the wins first. If it then
// cannot store the resume point it must remove the old one, which would let a step be taken back.
#pragma once

#include "streak/run.h"

// Appends the resume point, or nothing if the run is interrupted.
void run_write_resume_point(const Run *run, Text *out);

// Replays both texts. Either may be empty, but not both; with no resume point the run comes back
// interrupted. On failure there is no run to free.
bool run_restore(Run *run, const char *wins, const char *resume_point, Error *error);

// The same for a daily run. Each refuses the other kind.
bool run_restore_daily(Run *run, Dealer *dealer, const char *wins, const char *resume_point,
                       Error *error);
