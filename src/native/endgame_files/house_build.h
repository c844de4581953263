// What build.h offers, for the exact house endings.
#pragma once

#include "endgame_files/build.h"

bool house_build(const BuildOrder *order, Error *error);
bool house_verify(const BuildOrder *order, Error *error);
int house_stones(const char *folder);

// Counts a table's results with `clock` steps played. Its longest win is the longest outright.
bool house_count(const char *folder, Material material, int clock, EndgameTableSummary *summary,
                 Error *error);
