#include "coach/prospect.h"

#include "coach/answer.h"
#include "rules/perft.h"
#include "rules/symmetry.h"

enum { GLANCING_NODES = 500, PROSPECTING_NODES = 6000, FIRST_TURN = 4, FEWEST_CHOICES = 3 };

// A puzzle that every level solves has the first rating. Each level that fails adds the second,
// which is about the gap between levels.
enum { EASIEST_RATING = 500, LEVEL_GAP = 230, TRIES = 8 };

static bool is_open(const Puzzle *puzzle, const Position *position) {
    return position_outcome(puzzle->rules, position).result == UNFINISHED;
}

// It goes on while White's turn is clear, and ends on White's last capture, which shows the point.
static bool work_out(Master *master, Puzzle *puzzle, uint64_t nodes) {
    int shown = 0;
    Position position = puzzle->start;
    for (int i = 0; i < MAX_PUZZLE_TURNS && is_open(puzzle, &position); i += 2) {
        Answer answer = find_answer(master, puzzle->rules, &position, nodes);
        if (!is_clear(&answer) && !(i > 0 && answer.forced))
            break;
        puzzle->turns[i] = answer.line.turns[0];
        shown = puzzle->turns[i].steps[0].capture == QUIET ? shown : i + 1;
        position = puzzle_position(puzzle, i + 1);
        if (i + 1 == MAX_PUZZLE_TURNS || !is_open(puzzle, &position))
            break;
        puzzle->turns[i + 1] =
            answer.line.length > 1
                ? answer.line.turns[1]
                : find_answer(master, puzzle->rules, &position, nodes).line.turns[0];
        position = puzzle_position(puzzle, i + 2);
    }
    puzzle->length = shown;
    return shown > 0;
}

static bool is_promising(Master *master, const Puzzle *puzzle) {
    if (perft(puzzle->rules, &puzzle->start, 1) < FEWEST_CHOICES)
        return false;
    Answer answer = find_answer(master, puzzle->rules, &puzzle->start, GLANCING_NODES);
    // So short a search sees only part of a margin.
    answer.margin *= 2;
    return is_clear(&answer);
}

int prospect(Master *master, const Game *game, Puzzle found[PUZZLES_A_GAME]) {
    int count = 0;
    master_forget(master);
    for (int i = FIRST_TURN; i < game->length && count < PUZZLES_A_GAME; i++) {
        Puzzle puzzle = {game->rules, .start = for_white(game->rules, game_position_at(game, i))};
        if (is_promising(master, &puzzle) && work_out(master, &puzzle, PROSPECTING_NODES)) {
            found[count++] = puzzle;
            i += puzzle.length;
        }
    }
    return count;
}

static bool solves(const Rival *rival, const Puzzle *puzzle, Rng *rng) {
    for (int i = 0; i < puzzle->length; i += 2) {
        Position position = puzzle_position(puzzle, i);
        Game game = game_start(puzzle->rules, &position);
        Turn turn = rival_turn(rival, &game, &(Limits){0}, rng);
        Position reached = position_after(puzzle->rules, &position, &turn);
        Position wanted = puzzle_position(puzzle, i + 1);
        if (!same_board_and_side(&reached, &wanted))
            return false;
    }
    return true;
}

bool confirm(const Masters *masters, Puzzle *puzzle) {
    if (!work_out(masters->judge, puzzle, CONFIRMING_NODES))
        return false;
    Rng rng = {puzzle_id(&puzzle->start)};
    int failures = 0;
    for (int level = 1; level <= BRISKEST_LEVEL; level++)
        for (int try = 0; try < TRIES; try++)
            failures +=
                !solves(&(Rival){masters->player, NULL, &(MasterPlatform){0}, level}, puzzle, &rng);
    puzzle->rating = EASIEST_RATING + LEVEL_GAP * failures / TRIES;
    return true;
}
