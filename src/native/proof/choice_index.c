#include "proof/choice_index.h"

#include "base/numbers.h"
#include "base/rng.h"
#include "rules/symmetry.h"
#include "rules/turn_number.h"

#include <stdlib.h>

static Position image_by(const Rules *rules, const Position *position, Symmetry symmetry) {
    return (Position){{mirrored_on(rules->points, position->stones[WHITE], symmetry),
                       mirrored_on(rules->points, position->stones[BLACK], symmetry)},
                      position->side,
                      position->clock};
}

// Gives the symmetry, which also leads back.
static Symmetry least_image(const Rules *rules, const Position *position, Position *lowest) {
    Symmetry best = UNCHANGED;
    *lowest = *position;
    for (Symmetry symmetry = FILES_SWAPPED; symmetry < SYMMETRIES; symmetry++) {
        Position image = image_by(rules, position, symmetry);
        if (image.stones[WHITE] < lowest->stones[WHITE] ||
            (image.stones[WHITE] == lowest->stones[WHITE] &&
             image.stones[BLACK] < lowest->stones[BLACK])) {
            *lowest = image;
            best = symmetry;
        }
    }
    return best;
}

static size_t first_slot(const ChoiceIndex *index, const Bitboard stones[2]) {
    Rng mixer = {stones[WHITE]};
    mixer.state = rng_next(&mixer) ^ stones[BLACK];
    return rng_next(&mixer) % index->slot_count;
}

static size_t next_slot(const ChoiceIndex *index, size_t slot) {
    return slot + 1 < index->slot_count ? slot + 1 : 0;
}

bool choice_index_open(ChoiceIndex *index, const Rules *rules, const Strategy *strategy) {
    size_t slot_count = 2 * strategy->count + 1;
    *index = (ChoiceIndex){rules, strategy, calloc(slot_count, sizeof *index->slots), slot_count};
    for (size_t i = 0; index->slots && i < strategy->count; i++) {
        size_t slot = first_slot(index, strategy->choices[i].stones);
        while (index->slots[slot])
            slot = next_slot(index, slot);
        index->slots[slot] = (uint32_t)i + 1;
    }
    return index->slots != NULL;
}

void choice_index_close(ChoiceIndex *index) {
    free(index->slots);
    *index = (ChoiceIndex){0};
}

const Choice *choice_find(const ChoiceIndex *index, const Position *position, int earliest,
                          int latest) {
    Position image;
    least_image(index->rules, position, &image);
    const Choice *found = NULL;
    for (size_t slot = first_slot(index, image.stones); index->slots[slot];
         slot = next_slot(index, slot)) {
        const Choice *choice = &index->strategy->choices[index->slots[slot] - 1];
        if (choice->stones[WHITE] == image.stones[WHITE] &&
            choice->stones[BLACK] == image.stones[BLACK] && choice->earliest <= earliest &&
            choice->latest >= (found ? found->latest + 1 : latest))
            found = choice;
    }
    return found;
}

Position choice_play(const ChoiceIndex *index, const Choice *choice, const Position *position) {
    const Rules *rules = index->rules;
    Position image;
    Symmetry symmetry = least_image(rules, position, &image);
    Position numbered = image;
    numbered.clock = choice->earliest;
    Turn turn;
    Position after;
    numbered_turn(rules, &numbered, choice->turn, &turn, &after);
    if (rules->clock == COUNTS_STEPS)
        turn.length = least(turn.length, rules->clock_limit - position->clock);
    after = position_after(rules, &image, &turn);
    return image_by(rules, &after, symmetry);
}
