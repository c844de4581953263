#include "engine/features.h"

#define PLACING(enemy, file, rank) ((enemy)*BOARD_POINTS + (rank)*MAX_FILES + (file))
#define FOLDED(place, last) ((place) > (last) / 2 ? (last) - (place) : (place))
#define STONE_AT(enemy, file, rank)                                                                \
    {                                                                                              \
        {PLACING(enemy, file, rank), PLACING(enemy, 8 - (file), rank),                             \
         PLACING(enemy, file, 4 - (rank)), PLACING(enemy, 8 - (file), 4 - (rank))},                \
            ((file) > 4) * FILES_SWAPPED + ((rank) > 2) * RANKS_SWAPPED,                           \
            (enemy)*QUARTER_POINTS + FOLDED(rank, 4) * QUARTER_FILES + FOLDED(file, 8), 0          \
    }
#define FILE_OF(enemy, file)                                                                       \
    [file] = STONE_AT(enemy, file, 0), [(file) + 10] = STONE_AT(enemy, file, 1),                   \
    [(file) + 20] = STONE_AT(enemy, file, 2), [(file) + 30] = STONE_AT(enemy, file, 3),            \
    [(file) + 40] = STONE_AT(enemy, file, 4)
#define BOARD_OF(enemy)                                                                            \
    FILE_OF(enemy, 0), FILE_OF(enemy, 1), FILE_OF(enemy, 2), FILE_OF(enemy, 3), FILE_OF(enemy, 4), \
        FILE_OF(enemy, 5), FILE_OF(enemy, 6), FILE_OF(enemy, 7), FILE_OF(enemy, 8)

const Stone STONE_AT_POINT[2][RANKS * RANK_STRIDE] = {{BOARD_OF(0)}, {BOARD_OF(1)}};
