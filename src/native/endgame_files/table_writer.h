#pragma once

#include "endgame_files/table_file.h"

// Writes both files of a solved table. Each appears whole or not at all.
bool table_write(const Solution *solution, Material material, const EndgameTableFolder *folder,
                 const Workers *workers, Error *error);
