#include "endgame/table_set.h"

#include "base/rng.h"

#include <stdlib.h>
#include <string.h>

// Raise it with any change to the checksum, to the index, or to what a cell or a timeline holds.
enum { IMAGE_VERSION = 2 };

typedef struct {
    uint64_t checksum; // of all that follows it
    uint32_t version;
    uint32_t stones;
    uint32_t is_house;
    uint32_t timelines[MAX_TABLE_STONES * (MAX_TABLE_STONES - 1) / 2 + 1]; // by material_at
} ImageHeader;

static bool is_house(const TableSet *set) {
    return set->solution.rules == &HOUSE_RULES;
}

static void offer_solved_tables(TableSet *set) {
    set->tables = is_house(set) ? house_as_tables(&set->house) : solution_tables(&set->solution);
}

static Material first_missing(const TableSet *set) {
    int place = 0;
    while (is_house(set) ? house_table(&set->house, material_at(place))->cells != NULL
                         : solution_table(&set->solution, material_at(place)) != NULL)
        place++;
    return material_at(place);
}

// False if the pair in hand, if any, has not been solved for want of memory.
static bool close_pair(TableSet *set) {
    bool solved = !set->induction || induction_close(set->induction);
    if (set->pair)
        pair_close(set->pair);
    set->pair = NULL;
    set->induction = NULL;
    return solved;
}

bool table_set_advance(TableSet *set) {
    if (table_set_is_whole(set))
        return false;
    if (!set->pair && !set->induction) {
        if (is_house(set))
            set->induction = induction_open(&set->house, first_missing(set));
        else
            set->pair = pair_open(&set->solution, first_missing(set));
        return set->pair || set->induction;
    }
    if (set->pair ? pair_advance(set->pair, ONE_THREAD) : induction_advance(set->induction))
        return true;
    bool solved = close_pair(set);
    offer_solved_tables(set);
    return solved;
}

void table_set_clear(TableSet *set) {
    close_pair(set);
    solution_free(&set->solution);
    house_free(&set->house);
    set->tables = (EndgameTables){.rules = set->solution.rules};
}

// A bijection of either argument, in which each bit affects every other.
static uint64_t mixed(uint64_t sum, uint64_t word) {
    return rng_next(&(Rng){sum ^ word});
}

// A change to any one word always shows. The lanes let a processor work on several words at once.
static uint64_t checksum_of(const uint8_t *image, size_t size) {
    enum { LANES = 4 };
    uint64_t sums[LANES] = {0};
    uint64_t words[LANES];
    size_t at = sizeof(uint64_t);
    for (; size - at >= sizeof words; at += sizeof words) {
        memcpy(words, image + at, sizeof words);
        for (int lane = 0; lane < LANES; lane++)
            sums[lane] = mixed(sums[lane], words[lane]);
    }
    uint64_t sum = size;
    for (int lane = 0; lane < LANES; lane++)
        sum = mixed(sum, sums[lane]);
    for (; at < size; at++)
        sum = mixed(sum, image[at]);
    return sum;
}

static size_t cells_at(int place) {
    return (size_t)table_cells(FULL_BOARD, material_at(place));
}

static size_t cell_bytes(const TableSet *set, int place) {
    return cells_at(place) * (is_house(set) ? sizeof(uint16_t) : sizeof(Value));
}

static ImageHeader header_of(const TableSet *set) {
    ImageHeader header = {
        .version = IMAGE_VERSION, .stones = (uint32_t)set->stones, .is_house = is_house(set)};
    for (int place = 0; is_house(set) && place < tables_up_to(set->stones); place++)
        header.timelines[place] = house_table(&set->house, material_at(place))->count;
    return header;
}

static uint64_t image_bytes(const TableSet *set, const ImageHeader *header) {
    uint64_t size = sizeof *header;
    for (int place = 0; place < tables_up_to(set->stones); place++)
        size += cell_bytes(set, place) + (uint64_t)header->timelines[place] * sizeof(Timeline);
    return size;
}

size_t table_set_image_bytes(const TableSet *set) {
    ImageHeader header = header_of(set);
    return (size_t)image_bytes(set, &header);
}

static uint8_t *put(uint8_t *at, const void *bytes, size_t size) {
    memcpy(at, bytes, size);
    return at + size;
}

void table_set_write(const TableSet *set, uint8_t *image) {
    ImageHeader header = header_of(set);
    uint8_t *at = put(image, &header, sizeof header);
    for (int place = 0; place < tables_up_to(set->stones); place++) {
        if (is_house(set)) {
            const HouseTable *table = house_table(&set->house, material_at(place));
            at = put(at, table->cells, cell_bytes(set, place));
            at = put(at, table->timelines, table->count * sizeof(Timeline));
        } else {
            at = put(at, solution_table(&set->solution, material_at(place)), cells_at(place));
        }
    }
    header.checksum = checksum_of(image, (size_t)(at - image));
    put(image, &header, sizeof header);
}

static bool read_table(TableSet *set, int place, uint32_t timelines, const uint8_t *bytes) {
    if (!is_house(set)) {
        Value *table = solution_add(&set->solution, material_at(place));
        if (table)
            memcpy(table, bytes, cells_at(place));
        return table != NULL;
    }
    HouseTable *table =
        timelines <= MAX_TIMELINES ? house_add(&set->house, material_at(place)) : NULL;
    if (!table)
        return false;
    table->count = timelines;
    memcpy(table->cells, bytes, cell_bytes(set, place));
    memcpy(table->timelines, bytes + cell_bytes(set, place), timelines * sizeof(Timeline));
    house_trim(table);
    return house_is_in_range(table, cells_at(place));
}

bool table_set_read(TableSet *set, const uint8_t *image, size_t size) {
    ImageHeader header;
    if (size < sizeof header)
        return false;
    memcpy(&header, image, sizeof header);
    if (header.version != IMAGE_VERSION || header.stones != (uint32_t)set->stones ||
        header.is_house != is_house(set) || image_bytes(set, &header) != size ||
        header.checksum != checksum_of(image, size))
        return false;
    table_set_clear(set);
    const uint8_t *at = image + sizeof header;
    for (int place = 0; place < tables_up_to(set->stones); place++) {
        if (!read_table(set, place, header.timelines[place], at)) {
            table_set_clear(set);
            return false;
        }
        at += cell_bytes(set, place) + header.timelines[place] * sizeof(Timeline);
    }
    offer_solved_tables(set);
    return true;
}
