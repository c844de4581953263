#include "solver/exchange.h"

#include "rules/capture.h"
#include "rules/generator.h"

enum { MOST_TURNS = 48, BEYOND_LEADS = 100 };

// It tries the two greediest turns at first, and after that only one.
enum { DEPTH = 8, WIDE_PLIES = 2 };

static int lead_in(Exchange exchange, Side side) {
    return exchange.stones[side] - exchange.stones[other_side(side)];
}

// Moves the turn that takes most to the front.
static void pick_greediest(Position *after, int count) {
    int best = 0;
    for (int i = 1, fewest = count_points(after->stones[after->side]); i < count; i++) {
        int left = count_points(after[i].stones[after->side]);
        best = left < fewest ? i : best;
        fewest = left < fewest ? left : fewest;
    }
    Position first = after[0];
    after[0] = after[best];
    after[best] = first;
}

static Exchange alpha_beta(const Rules *rules, const Position *position, int alpha, int beta,
                           int depth) {
    Side side = position->side;
    const Bitboard *stones = position->stones;
    Exchange best = {{count_points(stones[WHITE]), count_points(stones[BLACK])}};
    if (depth == 0 ||
        !(stones[other_side(side)] & points_in_reach(stones[side], empty_points(rules, position))))
        return best;
    Position after[MOST_TURNS];
    int count = turns_generate(best_instructions(), rules, position, after, MOST_TURNS);
    for (int i = 0; i < count && i < (depth > DEPTH - WIDE_PLIES ? 2 : 1) && alpha < beta; i++) {
        pick_greediest(after + i, count - i);
        Exchange exchange = alpha_beta(rules, &after[i], -beta, -alpha, depth - 1);
        if (i == 0 || lead_in(exchange, side) > lead_in(best, side))
            best = exchange;
        alpha = lead_in(best, side) > alpha ? lead_in(best, side) : alpha;
    }
    return best;
}

Exchange exchange_in(const Rules *rules, const Position *position) {
    Position start = {{position->stones[WHITE], position->stones[BLACK]}, position->side, 0};
    return alpha_beta(rules, &start, -BEYOND_LEADS, BEYOND_LEADS, DEPTH);
}
