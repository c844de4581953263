// Where each position lies in its table. The files depend on every detail of this.
//
// There is a table for each count of stones of the side to move and of the other. The side with
// more, or the side to move if they are level, picks the row: its set of points is mirrored to the
// least of its images, and such least sets are numbered in order. The other side's set, mirrored
// alike, is numbered among all sets of its size and picks the column. Cells in which the two sets
// overlap are unused. They are the price of an index with no search and no division in it.
#pragma once

#include "rules/symmetry.h"

#include <stddef.h>

enum { MAX_TABLE_STONES = 8 };

typedef struct {
    int own; // of the side to move
    int other;
} Material;

// Which sets of one size are the least of their images, and how many such come before each word.
typedef struct {
    uint64_t *least;
    uint32_t *before;
    uint32_t count;
} Folding;

// Start from {0}. Once prepared, any thread may read it.
typedef struct {
    Bitboard board;
    int stones;
    int shifts[SYMMETRIES];                                  // see mirrored_on
    uint32_t sets[MAX_TABLE_STONES];                         // how many there are of each size
    uint32_t choices[MAX_TABLE_STONES][RANKS * RANK_STRIDE]; // see set_number
    Folding foldings[MAX_TABLE_STONES];
} EndgameTableIndex;

// Readies it for tables of up to `stones`, always on the same board. False if memory runs out.
bool index_prepare(EndgameTableIndex *index, Bitboard board, int stones);
void index_free(EndgameTableIndex *index);

// The tables in an order in which each needs only earlier ones and its twin, in which the other
// side is to move.
Material material_at(int place);

// How many tables have at most this many stones.
static inline int tables_up_to(int stones) {
    return stones * (stones - 1) / 2;
}

static inline int material_stones(Material material) {
    return material.own + material.other;
}

static inline Material material_twin(Material material) {
    return (Material){material.other, material.own};
}

static inline int row_stones(Material material) {
    return material.own >= material.other ? material.own : material.other;
}

static inline int column_stones(Material material) {
    return material_stones(material) - row_stones(material);
}

// Sets of one size, in the order of their numbers.
Bitboard first_set(Bitboard board, int size);
Bitboard next_set(Bitboard board, Bitboard set);

// Neither needs an index.
uint64_t table_rows(Bitboard board, Material material);
uint64_t table_columns(Bitboard board, Material material);

static inline uint64_t table_cells(Bitboard board, Material material) {
    return table_rows(board, material) * table_columns(board, material);
}

static inline Bitboard image_of(const EndgameTableIndex *index, Bitboard set, Symmetry symmetry) {
    return mirrored(set, symmetry) >> index->shifts[symmetry];
}

// Each point adds the number of ways to choose as many points as it has counted from those below
// it.
static inline uint32_t set_number(const EndgameTableIndex *index, Bitboard set) {
    uint32_t number = 0;
    for (int i = 0; set; i++)
        number += index->choices[i][pop_point(&set)];
    return number;
}

typedef struct {
    uint32_t number;
    Symmetry symmetry; // that leads to the least image
} Row;

static inline Row row_of(const EndgameTableIndex *index, Bitboard set, int size) {
    // With the symmetry in the low bits, the least image is found without a branch.
    Bitboard least = set * SYMMETRIES;
#pragma GCC unroll 4
    for (Symmetry symmetry = FILES_SWAPPED; symmetry < SYMMETRIES; symmetry++) {
        Bitboard image = image_of(index, set, symmetry) * SYMMETRIES + symmetry;
        least = image < least ? image : least;
    }
    uint32_t number = set_number(index, least / SYMMETRIES);
    const Folding *folding = &index->foldings[size];
    uint64_t earlier = folding->least[number / 64] & (((uint64_t)1 << number % 64) - 1);
    return (Row){folding->before[number / 64] + (uint32_t)count_points(earlier),
                 (Symmetry)(least % SYMMETRIES)};
}

typedef struct {
    Material material;
    uint64_t number;
} Cell;

// Each side has a stone, and the index is prepared for them all.
static inline Cell cell_of(const EndgameTableIndex *index, Bitboard own, Bitboard other) {
    Material material = {count_points(own), count_points(other)};
    bool own_row = material.own >= material.other;
    Row row = row_of(index, own_row ? own : other, row_stones(material));
    uint32_t column = set_number(index, image_of(index, own_row ? other : own, row.symmetry));
    uint64_t columns = index->sets[own_row ? material.other : material.own];
    return (Cell){material, row.number * columns + column};
}

// The sets that the rows and the columns of a table stand for.
typedef struct {
    Bitboard board;
    Material material;
    uint32_t rows;
    uint32_t columns;
    Bitboard *row_sets;
    Bitboard *column_sets;
} Headings;

// False if memory runs out. Call headings_free whatever it returns.
bool headings_list(Bitboard board, Material material, Headings *headings);
void headings_free(Headings *headings);

// The position in a cell, with White to move. False for an unused cell.
static inline bool headings_stones(const Headings *headings, uint32_t row, uint32_t column,
                                   Bitboard stones[2]) {
    bool own_row = headings->material.own >= headings->material.other;
    stones[!own_row] = headings->row_sets[row];
    stones[own_row] = headings->column_sets[column];
    return !(stones[0] & stones[1]);
}
