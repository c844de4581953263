#include "tables/index.h"

#include <stdlib.h>

#define BOARD ON_EACH_RANK(0x1FF)

static uint64_t choose(int from, int count) {
    uint64_t ways = count >= 0 && count <= from;
    for (int i = 1; ways && i <= count; i++)
        ways = ways * (uint64_t)(from - count + i) / (uint64_t)i;
    return ways;
}

static uint64_t sets_of_size(int size) {
    return choose(BOARD_POINTS, size);
}

// Sets of one size are walked in the order of their numbers.
static Bitboard first_set(int size) {
    return ((Bitboard)1 << size) - 1;
}

// The lowest run of points gives its top point to the next place up, and the rest go back to a1.
static Bitboard next_set(Bitboard set) {
    Bitboard carried = ((set | ~BOARD) + (set & -set)) & BOARD;
    return carried | first_set(count_points(set) - count_points(carried));
}

static bool is_least_image(Bitboard set) {
    return set <= mirrored(set, RANKS_SWAPPED) && set <= mirrored(set, FILES_SWAPPED) &&
           set <= mirrored(set, HALF_TURN);
}

static bool fold(Folding *folding, int size) {
    uint64_t sets = sets_of_size(size);
    size_t words = (size_t)(sets / 64 + 1);
    *folding = (Folding){calloc(words, sizeof(uint64_t)), calloc(words, sizeof(uint32_t)), 0};
    if (!folding->least || !folding->before) {
        free(folding->least);
        free(folding->before);
        *folding = (Folding){0};
        return false;
    }
    Bitboard set = first_set(size);
    for (uint64_t number = 0; number < sets; number++, set = next_set(set)) {
        if (number % 64 == 0)
            folding->before[number / 64] = folding->count;
        bool least = is_least_image(set);
        folding->least[number / 64] |= (uint64_t)least << number % 64;
        folding->count += least;
    }
    return true;
}

bool index_prepare(TableIndex *index, int stones) {
    for (int i = 0; index->stones == 0 && i < MAX_TABLE_STONES; i++)
        for (int below = 0; below < BOARD_POINTS; below++)
            index->choices[i][point_at(below % MAX_FILES, below / MAX_FILES)] =
                (uint32_t)choose(below, i + 1);
    for (; index->stones < stones; index->stones++)
        if (index->stones > 0 && !fold(&index->foldings[index->stones], index->stones))
            return false;
    return true;
}

void index_free(TableIndex *index) {
    for (int size = 0; size < MAX_TABLE_STONES; size++) {
        free(index->foldings[size].least);
        free(index->foldings[size].before);
    }
    *index = (TableIndex){0};
}

Material material_at(int place) {
    int stones = 2;
    for (; place >= stones - 1; stones++)
        place -= stones - 1;
    int fewer = place / 2 + 1;
    return place % 2 == 0 ? (Material){stones - fewer, fewer} : (Material){fewer, stones - fewer};
}

// The sets that a symmetry leaves as they are, if it leaves `fixed` points and pairs the rest.
static uint64_t unchanged_sets(int fixed, int size) {
    uint64_t sets = 0;
    for (int pairs = 0; 2 * pairs <= size; pairs++)
        sets += choose((BOARD_POINTS - fixed) / 2, pairs) * choose(fixed, size - 2 * pairs);
    return sets;
}

// By Burnside's lemma.
uint64_t table_rows(Material material) {
    int size = row_stones(material);
    return (sets_of_size(size) + unchanged_sets(RANKS, size) + unchanged_sets(MAX_FILES, size) +
            unchanged_sets(1, size)) /
           SYMMETRIES;
}

uint64_t table_columns(Material material) {
    return sets_of_size(material_stones(material) - row_stones(material));
}

bool headings_list(Material material, Headings *headings) {
    uint32_t rows = (uint32_t)table_rows(material);
    uint32_t columns = (uint32_t)table_columns(material);
    *headings = (Headings){material, rows, columns, calloc(rows + 1, sizeof(Bitboard)),
                           calloc(columns + 1, sizeof(Bitboard))};
    if (!headings->row_sets || !headings->column_sets)
        return false;
    Bitboard set = first_set(row_stones(material));
    for (uint32_t row = 0; row < rows; set = next_set(set))
        if (is_least_image(set))
            headings->row_sets[row++] = set;
    set = first_set(material_stones(material) - row_stones(material));
    for (uint32_t column = 0; column < columns; column++, set = next_set(set))
        headings->column_sets[column] = set;
    return true;
}

void headings_free(Headings *headings) {
    free(headings->row_sets);
    free(headings->column_sets);
    *headings = (Headings){0};
}
