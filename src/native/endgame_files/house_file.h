// Exact house endings on disk. `house-3-2.clocks` is a packed file: the rules' name, the stones and
// the number of timelines, then the timelines, then each cell's number in 2 bytes.
#pragma once

#include "endgame/house.h"
#include "endgame_files/table_file.h"

#define HOUSE_FILE_NAME "house-%d-%d.clocks"

void house_path(const char *folder, Material material, Text *path);

// Adds the table if its file is sound.
FileState house_file_read(const char *folder, Material material, HouseTables *house, Error *error);

bool house_file_write(const char *folder, Material material, const HouseTables *house,
                      Error *error);
