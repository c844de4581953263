#include "engine/book.h"

#include "base/shipped.h"

#include <stdlib.h>

// The book was searched from the start, so it knows nothing of a clock that is running out.
enum { LATEST_CLOCK = 40 };

typedef struct {
    Shipped book;
    const Position *position;
    Rng *rng;
    int found;
    Position chosen;
} Lookup;

static void consider(const Turn *turn, const Position *after, void *context) {
    (void)turn;
    Lookup *lookup = context;
    Key key = book_key(lookup->position, after);
    if (bsearch(&key, lookup->book.bytes, lookup->book.length / sizeof key, sizeof key,
                compare_keys) &&
        rng_draw(lookup->rng, ++lookup->found) == 0)
        lookup->chosen = *after;
}

bool book_turn(const Rules *rules, const Position *position, Rng *rng, Turn *turn) {
    if ((rules != &HOUSE_RULES && rules != &TRADITIONAL_RULES) || position->clock > LATEST_CLOCK)
        return false;
    Lookup lookup = {rules == &HOUSE_RULES ? HOUSE_BOOK : TRADITIONAL_BOOK, position, .rng = rng};
    turns_visit(rules, position, consider, &lookup);
    return lookup.found > 0 && turn_between(rules, position, &lookup.chosen, turn);
}
