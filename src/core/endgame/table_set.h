// All the tables of one rule set up to some number of stones, in memory, for a host that must never
// be busy for long: they are solved a stage at a time, and can be kept between runs as an image.
//
// Start from TABLE_SET, do not move it, and finish with table_set_clear.
#pragma once

#include "endgame/house_solve.h"
#include "endgame/solve.h"

typedef struct {
    EndgameTables tables; // for probing, of as many stones as are solved
    int stones;           // once it is whole
    Solution solution;
    HouseTables house; // in place of the solution, under house rules
    Pair *pair;        // being solved, if any
    Induction *induction;
} TableSet;

#define TABLE_SET(of_rules, most_stones)                                                           \
    {                                                                                              \
        .tables = {.rules = (of_rules)}, .stones = (most_stones), .solution = {                    \
            .rules = (of_rules)                                                                    \
        }                                                                                          \
    }

static inline bool table_set_is_whole(const TableSet *set) {
    return set->tables.stones >= set->stones;
}

// Solves one more stage. False if it was whole already, or memory ran out.
bool table_set_advance(TableSet *set);

// Frees every table. It can then be solved or read again.
void table_set_clear(TableSet *set);

// An image is a header, with a version and a checksum, and then each table as it lies in memory.
// The files of a tablebase are smaller, but need zstd, and leave out the positions with a capture
// due.
//
// The set must be whole. `image` has room for table_set_image_bytes.
size_t table_set_image_bytes(const TableSet *set);
void table_set_write(const TableSet *set, uint8_t *image);

// Makes the set whole. False if the image is damaged, of another version or of another set, or if
// memory runs out. The set can then still be solved.
bool table_set_read(TableSet *set, const uint8_t *image, size_t size);
