#include "endgame/index.h"

#include <stdlib.h>

static uint64_t choose(int from, int count) {
    uint64_t ways = count >= 0 && count <= from;
    for (int i = 1; ways && i <= count; i++)
        ways = ways * (uint64_t)(from - count + i) / (uint64_t)i;
    return ways;
}

static uint64_t sets_of_size(Bitboard board, int size) {
    return choose(count_points(board), size);
}

Bitboard first_set(Bitboard board, int size) {
    Bitboard rest = board;
    for (int i = 0; i < size; i++)
        rest &= rest - 1;
    return board ^ rest;
}

// The lowest run of points gives its top point to the next place up, and the rest go back to a1.
Bitboard next_set(Bitboard board, Bitboard set) {
    Bitboard carried = ((set | ~board) + (set & -set)) & board;
    return carried | first_set(board, count_points(set) - count_points(carried));
}

static bool is_least_image(Bitboard board, Bitboard set) {
    return set <= mirrored_on(board, set, RANKS_SWAPPED) &&
           set <= mirrored_on(board, set, FILES_SWAPPED) &&
           set <= mirrored_on(board, set, HALF_TURN);
}

static bool fold(Folding *folding, Bitboard board, int size) {
    uint64_t sets = sets_of_size(board, size);
    size_t words = (size_t)(sets / 64 + 1);
    *folding = (Folding){calloc(words, sizeof(uint64_t)), calloc(words, sizeof(uint32_t)), 0};
    if (!folding->least || !folding->before) {
        free(folding->least);
        free(folding->before);
        *folding = (Folding){0};
        return false;
    }
    Bitboard set = first_set(board, size);
    for (uint64_t number = 0; number < sets; number++, set = next_set(board, set)) {
        if (number % 64 == 0)
            folding->before[number / 64] = folding->count;
        bool least = is_least_image(board, set);
        folding->least[number / 64] |= (uint64_t)least << number % 64;
        folding->count += least;
    }
    return true;
}

static void set_board(EndgameTableIndex *index, Bitboard board) {
    index->board = board;
    for (Symmetry symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        index->shifts[symmetry] = mirror_shift(board, symmetry);
    for (int size = 0; size < MAX_TABLE_STONES; size++) {
        index->sets[size] = (uint32_t)sets_of_size(board, size);
        int below = 0;
        for (Bitboard points = board; points; below++)
            index->choices[size][pop_point(&points)] = (uint32_t)choose(below, size + 1);
    }
}

bool index_prepare(EndgameTableIndex *index, Bitboard board, int stones) {
    if (index->stones == 0)
        set_board(index, board);
    for (; index->stones < stones; index->stones++)
        if (index->stones > 0 && !fold(&index->foldings[index->stones], board, index->stones))
            return false;
    return true;
}

void index_free(EndgameTableIndex *index) {
    for (int size = 0; size < MAX_TABLE_STONES; size++) {
        free(index->foldings[size].least);
        free(index->foldings[size].before);
    }
    *index = (EndgameTableIndex){0};
}

Material material_at(int place) {
    int stones = 2;
    for (; place >= stones - 1; stones++)
        place -= stones - 1;
    int fewer = place / 2 + 1;
    return place % 2 == 0 ? (Material){stones - fewer, fewer} : (Material){fewer, stones - fewer};
}

// The sets that a symmetry leaves as they are, if it leaves `fixed` points and pairs the rest.
static uint64_t unchanged_sets(int points, int fixed, int size) {
    uint64_t sets = 0;
    for (int pairs = 0; 2 * pairs <= size; pairs++)
        sets += choose((points - fixed) / 2, pairs) * choose(fixed, size - 2 * pairs);
    return sets;
}

// By Burnside's lemma.
uint64_t table_rows(Bitboard board, Material material) {
    int size = row_stones(material);
    int points = count_points(board);
    int files = board_files(board >> __builtin_ctzll(board));
    return (choose(points, size) + unchanged_sets(points, points / files, size) +
            unchanged_sets(points, files, size) + unchanged_sets(points, 1, size)) /
           SYMMETRIES;
}

uint64_t table_columns(Bitboard board, Material material) {
    return sets_of_size(board, material_stones(material) - row_stones(material));
}

bool headings_list(Bitboard board, Material material, Headings *headings) {
    uint32_t rows = (uint32_t)table_rows(board, material);
    uint32_t columns = (uint32_t)table_columns(board, material);
    *headings = (Headings){board,
                           material,
                           rows,
                           columns,
                           calloc(rows + 1, sizeof(Bitboard)),
                           calloc(columns + 1, sizeof(Bitboard))};
    if (!headings->row_sets || !headings->column_sets)
        return false;
    Bitboard set = first_set(board, row_stones(material));
    for (uint32_t row = 0; row < rows; set = next_set(board, set))
        if (is_least_image(board, set))
            headings->row_sets[row++] = set;
    set = first_set(board, material_stones(material) - row_stones(material));
    for (uint32_t column = 0; column < columns; column++, set = next_set(board, set))
        headings->column_sets[column] = set;
    return true;
}

void headings_free(Headings *headings) {
    free(headings->row_sets);
    free(headings->column_sets);
    *headings = (Headings){0};
}
