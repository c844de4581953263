#include "book/proved_turns.h"

#include "proof/proof_file.h"
#include "rules/symmetry.h"
#include "rules/turn_number.h"

// docs/solving.md says who proved them. No first turn does better.
static const char *const DRAWING_OPENINGS[MAX_PROVED_TURNS] = {"f2-e3A", "d3-e3A", "d2-e3A"};

static const Choice *choice_for(const Strategy *strategy, const Position *image) {
    for (const Choice *choice = strategy->choices; choice < strategy->choices + strategy->count;
         choice++)
        if (choice->stones[WHITE] == image->stones[WHITE] &&
            choice->stones[BLACK] == image->stones[BLACK] && choice->earliest <= image->clock &&
            image->clock <= choice->latest)
            return choice;
    return NULL;
}

static Position mirrored_position(Position position, Symmetry symmetry) {
    for (Side side = WHITE; side <= BLACK; side++)
        position.stones[side] = mirrored(position.stones[side], symmetry);
    return position;
}

static bool winning_turn(const Rules *rules, const Strategy *strategy, const Position *position,
                         Position *after) {
    for (Symmetry symmetry = 0; strategy->goal == TO_WIN && symmetry < SYMMETRIES; symmetry++) {
        Position image = mirrored_position(*position, symmetry);
        const Choice *choice = choice_for(strategy, &image);
        if (!choice)
            continue;
        Turn turn;
        bool found = numbered_turn(rules, &image, choice->turn, &turn, after);
        *after = mirrored_position(*after, symmetry);
        return found;
    }
    return false;
}

int proved_turns(const Rules *rules, const Proof *proof, const Position *position,
                 Position after[MAX_PROVED_TURNS]) {
    if (rules != &TRADITIONAL_RULES || !same_position(position, &rules->start))
        return winning_turn(rules, &proof->strategies[position->side], position, after);
    int count = 0;
    Turn turn;
    for (int i = 0; i < MAX_PROVED_TURNS; i++)
        if (turn_read(rules, position, DRAWING_OPENINGS[i], &turn, &(Error){0}))
            after[count++] = position_after(rules, position, &turn);
    return count;
}

bool start_proof_read(const char *path, const Rules *rules, Proof *proof, Error *error) {
    Problem start;
    return proof_read(path, proof, error) && problem_read(rules, NULL, &start, error) &&
           (same_game(&start, &proof->problem) ||
            FAIL(error, "%s: it is not a proof under %s rules", path, rules->name));
}
