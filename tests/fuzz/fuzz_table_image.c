// The input is laid over the image in which a device keeps its tables. Its first three bytes say
// where.
#include "endgame/table_set.h"
#include "fuzz.h"

enum { STONES = 3, PLACE_BYTES = 3, CELLS_BETWEEN_PROBES = 97 };

static const Material MATERIAL = {2, 1};

static TableSet solved_sets[] = {TABLE_SET(&TRADITIONAL_RULES, STONES),
                                 TABLE_SET(&HOUSE_RULES, STONES)};

typedef struct {
    size_t place;
    const uint8_t *bytes;
    size_t size;
} Damage;

// Doing it twice undoes it.
static void lay_over(void *target, size_t size, Damage damage) {
    for (size_t i = 0; i < damage.size; i++)
        ((uint8_t *)target)[(damage.place + i) % size] ^= damage.bytes[i];
}

// Of exactly this size, so that ASan sees a read past its end.
static uint8_t *image_of_set(const TableSet *set, size_t size) {
    size_t whole = table_set_image_bytes(set);
    uint8_t *image = calloc(size > whole ? size : whole, 1);
    require(image != NULL);
    table_set_write(set, image);
    uint8_t *fitted = realloc(image, size);
    require(fitted != NULL);
    return fitted;
}

static void probe(const TableSet *set) {
    Headings headings;
    require(headings_list(FULL_BOARD, MATERIAL, &headings));
    for (uint32_t cell = 0; cell < headings.rows * headings.columns; cell += CELLS_BETWEEN_PROBES) {
        Position position = {.side = cell % 2 ? WHITE : BLACK};
        if (!headings_stones(&headings, cell / headings.columns, cell % headings.columns,
                             position.stones))
            continue;
        Game game = game_start(set->tables.rules, &position);
        RatedTurns rated;
        require(game.outcome.result != UNFINISHED ||
                tables_rate_turns(&set->tables, &game, &rated));
    }
    headings_free(&headings);
}

// What is taken must be whole and safe to probe, and what is refused must leave no table behind.
static bool is_taken(const Rules *rules, const uint8_t *image, size_t size) {
    TableSet set = TABLE_SET(rules, STONES);
    bool taken = table_set_read(&set, image, size);
    require(set.tables.stones == (taken ? STONES : 0));
    if (taken)
        probe(&set);
    table_set_clear(&set);
    return taken;
}

static void damage_image(const TableSet *solved, Damage damage) {
    const Rules *rules = solved->tables.rules;
    size_t size = table_set_image_bytes(solved);
    uint8_t *sound = image_of_set(solved, size);
    uint8_t *damaged = image_of_set(solved, size);
    lay_over(damaged, size, damage);
    require(is_taken(rules, damaged, size) == (memcmp(damaged, sound, size) == 0));
    size_t other_size = 1 + damage.place % (2 * size);
    uint8_t *resized = image_of_set(solved, other_size);
    require(is_taken(rules, resized, other_size) == (other_size == size));
    free(resized);
    free(damaged);
    free(sound);
}

// Chance would seldom get past the checksum. So this damages a table before it is written.
static void damage_table(const TableSet *solved, void *table, size_t table_size, Damage damage) {
    size_t size = table_set_image_bytes(solved);
    lay_over(table, table_size, damage);
    uint8_t *image = image_of_set(solved, size);
    lay_over(table, table_size, damage);
    is_taken(solved->tables.rules, image, size);
    free(image);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < PLACE_BYTES)
        return 0;
    Damage damage = {(size_t)(data[0] | data[1] << 8 | data[2] << 16), data + PLACE_BYTES,
                     size - PLACE_BYTES};
    size_t cells = (size_t)table_cells(FULL_BOARD, MATERIAL);
    for (TableSet *set = solved_sets; set < solved_sets + 2; set++) {
        while (table_set_advance(set))
            continue;
        require(!is_taken(set->tables.rules, data, size));
        damage_image(set, damage);
        if (set->tables.house) {
            const HouseTable *table = house_table(&set->house, MATERIAL);
            damage_table(set, table->cells, cells * sizeof *table->cells, damage);
            damage_table(set, table->timelines, table->count * sizeof(Timeline), damage);
        } else {
            damage_table(set, solution_table(&set->solution, MATERIAL), cells, damage);
        }
    }
    return 0;
}
