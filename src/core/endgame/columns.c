#include "endgame/columns.h"

#include <stdlib.h>

int set_steps(Bitboard board, Bitboard set, Bitboard after[MAX_SET_STEPS]) {
    int count = 0;
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        for (Bitboard stones = joined(set, board & ~set, direction); stones;) {
            Bitboard from = point_bit(pop_point(&stones));
            after[count++] = set ^ from ^ shifted(from, direction);
        }
    }
    return count;
}

bool links_make(const EndgameTableIndex *index, const Headings *headings, ColumnLinks *links) {
    size_t columns = headings->columns;
    size_t most_steps = (size_t)count_points(headings->column_sets[0]) * DIRECTIONS;
    *links = (ColumnLinks){.images[0] = calloc(SYMMETRIES * columns + 1, sizeof(uint32_t)),
                           .first_neighbour = calloc(columns + 1, sizeof(uint32_t)),
                           .neighbours = calloc(columns * most_steps + 1, sizeof(uint32_t))};
    if (!links->images[0] || !links->first_neighbour || !links->neighbours)
        return false;
    for (Symmetry symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        links->images[symmetry] = links->images[0] + symmetry * columns;
        for (size_t column = 0; column < columns; column++)
            links->images[symmetry][column] =
                set_number(index, image_of(index, headings->column_sets[column], symmetry));
    }
    uint32_t linked = 0;
    for (size_t column = 0; column < columns; column++) {
        Bitboard after[MAX_SET_STEPS];
        for (int i = set_steps(index->board, headings->column_sets[column], after); i-- > 0;)
            links->neighbours[linked++] = set_number(index, after[i]);
        links->first_neighbour[column + 1] = linked;
    }
    return true;
}

void links_free(ColumnLinks *links) {
    free(links->images[0]);
    free(links->first_neighbour);
    free(links->neighbours);
}
