#include "proof/proof_file.h"

#include "endgame_files/table_file.h"

#include <stdlib.h>
#include <string.h>

static const FileFormat FORMAT = {"Fanorona proof\r\n", 2, "proof"};

enum { BLOCK_CHOICES = 1 << 16, CHOICES_BYTES = BLOCK_CHOICES * sizeof(Choice) };

typedef struct {
    RulesName rules;
    PositionText position;
    uint32_t endgame_stones;
    uint32_t exact_house_stones;
    struct {
        uint64_t goal;
        uint64_t count;
    } strategies[2];
    uint64_t weak_corners; // since version 2
} Facts;

_Static_assert(sizeof(Choice) == 24 && sizeof(Facts) == 128, "the file has no padding");

static size_t block_length(uint64_t count, uint64_t first) {
    return count - first < BLOCK_CHOICES ? (size_t)(count - first) : BLOCK_CHOICES;
}

static void mix_with_last(Choice *choice, const Strategy *strategy, size_t index) {
    for (Side side = WHITE; index > 0 && side <= BLACK; side++)
        choice->stones[side] ^= strategy->choices[index - 1].stones[side];
}

static void write_choices(PackedWriter *writer, const Strategy *strategy, uint8_t *block) {
    for (size_t first = 0; first < strategy->count; first += BLOCK_CHOICES) {
        size_t length = block_length(strategy->count, first);
        for (size_t i = 0; i < length; i++) {
            Choice choice = strategy->choices[first + i];
            mix_with_last(&choice, strategy, first + i);
            for (size_t byte = 0; byte < sizeof choice; byte++)
                block[byte * length + i] = ((const uint8_t *)&choice)[byte];
        }
        packed_write(writer, block, length * sizeof(Choice));
    }
}

bool proof_write(const Proof *proof, const char *path, Error *error) {
    const Problem *problem = &proof->problem;
    Facts facts = {rules_name(&problem->rules), .endgame_stones = (uint32_t)proof->endgame_stones,
                   .exact_house_stones = (uint32_t)proof->exact_house_stones,
                   .weak_corners = has_weak_corners(problem)};
    snprintf(facts.position.text, sizeof facts.position, "%s",
             problem_position_text(problem, &problem->root).text);
    for (Side side = WHITE; side <= BLACK; side++) {
        facts.strategies[side].goal = proof->strategies[side].goal;
        facts.strategies[side].count = proof->strategies[side].count;
    }
    uint8_t *block = malloc(CHOICES_BYTES);
    if (!block)
        return FAIL(error, OUT_OF_MEMORY);
    PackedWriter writer = packed_create(path, &FORMAT, PACK_SMALL);
    packed_write(&writer, &facts, sizeof facts);
    for (Side side = WHITE; side <= BLACK; side++)
        write_choices(&writer, &proof->strategies[side], block);
    free(block);
    return packed_commit(&writer, error);
}

static bool is_possible(const Rules *rules, const Choice *choice) {
    for (Side side = WHITE; side <= BLACK; side++)
        if (choice->stones[side] & ~rules->points ||
            count_points(choice->stones[side]) > MAX_STONES)
            return false;
    return !(choice->stones[WHITE] & choice->stones[BLACK]) && choice->earliest <= choice->latest &&
           choice->latest < rules->clock_limit;
}

static bool read_choices(PackedReader *reader, const Rules *rules, uint64_t count,
                         Strategy *strategy, uint8_t *block) {
    while (strategy->count < count) {
        size_t length = block_length(count, strategy->count);
        if (!packed_read(reader, block, length * sizeof(Choice)))
            return false;
        for (size_t i = 0; i < length; i++) {
            Choice choice;
            for (size_t byte = 0; byte < sizeof choice; byte++)
                ((uint8_t *)&choice)[byte] = block[byte * length + i];
            mix_with_last(&choice, strategy, strategy->count);
            if (!is_possible(rules, &choice))
                return packed_refuse(reader, "it is damaged: a position in it cannot be");
            if (!strategy_add(strategy, choice))
                return packed_refuse(reader, OUT_OF_MEMORY);
        }
    }
    return true;
}

static bool take_facts(Facts *facts, Proof *proof) {
    facts->rules.text[sizeof facts->rules - 1] = facts->position.text[sizeof facts->position - 1] =
        '\0';
    const Rules *rules = rules_named(facts->rules.text);
    for (Side side = WHITE; side <= BLACK; side++) {
        if (facts->strategies[side].goal >= GOALS || facts->strategies[side].count > MAX_CHOICES)
            return false;
        proof->strategies[side].goal = (Goal)facts->strategies[side].goal;
    }
    proof->endgame_stones = (int)facts->endgame_stones;
    proof->exact_house_stones = (int)facts->exact_house_stones;
    return rules && problem_read(rules, facts->position.text, &proof->problem, &(Error){0}) &&
           (facts->weak_corners == 0 ||
            (facts->weak_corners == 1 && problem_weaken_corners(&proof->problem, &(Error){0}))) &&
           facts->endgame_stones <= MAX_TABLE_STONES &&
           facts->exact_house_stones <= MAX_HOUSE_STONES;
}

bool proof_read(const char *path, Proof *proof, Error *error) {
    *proof = (Proof){0};
    uint8_t *block = malloc(CHOICES_BYTES);
    if (!block)
        return FAIL(error, OUT_OF_MEMORY);
    PackedReader reader;
    Facts facts = {0};
    packed_open(&reader, path, &FORMAT);
    size_t known = reader.version == 1 ? offsetof(Facts, weak_corners) : sizeof facts;
    bool read = packed_read(&reader, &facts, known) &&
                (take_facts(&facts, proof) ||
                 packed_refuse(&reader, "it is damaged: what it claims cannot be read"));
    for (Side side = WHITE; read && side <= BLACK; side++)
        read = read_choices(&reader, &proof->problem.rules, facts.strategies[side].count,
                            &proof->strategies[side], block);
    free(block);
    return packed_close(&reader, error) == FILE_SOUND;
}
