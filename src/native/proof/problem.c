#include "proof/problem.h"

#include "base/numbers.h"
#include "base/text.h"
#include "rules/telo.h"

#include <string.h>

#define SPACES " \t\r\n"

// The top rank gives the files. The reader then finds any fault in it, or in the others.
static BoardSize size_in(const char *text) {
    BoardSize size = {0, 1};
    text += strspn(text, SPACES);
    for (size_t i = 0, length = strcspn(text, SPACES); i < length; i++) {
        bool continues_character = (text[i] & 0xC0) == 0x80;
        if (text[i] == '/')
            size.ranks++;
        else if (size.ranks == 1 && !continues_character)
            size.files += is_digit(text[i]) ? text[i] - '0' : 1;
    }
    return size;
}

bool problem_read(const Rules *rules, const char *text, Problem *problem, Error *error) {
    BoardSize size = text && !is_telo(rules) ? size_in(text) : board_size(rules);
    if (size.files % 2 == 0 || size.ranks % 2 == 0 ||
        greatest(size.files, size.ranks) > MAX_FILES || least(size.files, size.ranks) > RANKS)
        return FAIL(error,
                    "it has %d ranks, and %d points in the top one; a board has odd sides, and "
                    "fits in %d by %d",
                    size.ranks, size.files, MAX_FILES, RANKS);
    *problem = (Problem){*rules, size, rules->start};
    problem->rules.points = 0;
    for (int rank = 0; rank < size.ranks; rank++)
        for (int file = 0; file < size.files; file++)
            problem->rules.points |= point_bit(sized_point(size, file, rank));
    problem->rules.files = board_files(problem->rules.points);
    return !text || sized_position_read(rules, size, text, &problem->root, error);
}

bool problem_weaken_corners(Problem *problem, Error *error) {
    Rules *rules = &problem->rules;
    if (is_telo(rules))
        return FAIL(error, "Telo has only its own board");
    if (rules->points == FULL_BOARD)
        return FAIL(error, "it is only for boards that are smaller than %d by %d", MAX_FILES,
                    RANKS);
    Point corner = rules->files < MAX_FILES ? point_at(1, 0) : point_at(0, 1);
    rules->points <<= corner;
    for (Side side = WHITE; side <= BLACK; side++)
        problem->root.stones[side] <<= corner;
    return true;
}

// The point of the grid that text calls a1.
static int corner_of(const Problem *problem) {
    return __builtin_ctzll(problem->rules.points);
}

PositionText problem_position_text(const Problem *problem, const Position *position) {
    Position named = *position;
    for (Side side = WHITE; side <= BLACK; side++)
        named.stones[side] >>= corner_of(problem);
    return sized_position_text(problem->size, &named);
}

TurnText problem_turn_text(const Problem *problem, const Turn *turn) {
    Turn named = *turn;
    for (Step *step = named.steps; step < named.steps + named.length; step++) {
        step->from = (Point)(step->from - corner_of(problem));
        step->to = (Point)(step->to - corner_of(problem));
    }
    TurnText result = turn_text(&named);
    for (char *point = result.text; is_transposed(problem->size) && *point; point++) {
        if (is_digit(point[1])) {
            char file = (char)('a' + point[1] - '1');
            point[1] = (char)('1' + point[0] - 'a');
            point[0] = file;
        }
    }
    return result;
}

bool same_game(const Problem *a, const Problem *b) {
    return strcmp(a->rules.name, b->rules.name) == 0 && a->size.files == b->size.files &&
           a->size.ranks == b->size.ranks && has_weak_corners(a) == has_weak_corners(b);
}
