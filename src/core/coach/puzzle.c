#include "coach/puzzle.h"

#include "base/rng.h"
#include "base/words.h"
#include "coach/threats.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "rules/symmetry.h"

#include <string.h>

enum { MAX_RATING = 4000 };

Position puzzle_position(const Puzzle *puzzle, int index) {
    Position position = puzzle->start;
    for (int i = 0; i < index; i++)
        position = position_after(puzzle->rules, &position, &puzzle->turns[i]);
    return position;
}

// White's stones less Black's, before turn `index`.
static int lead_at(const Puzzle *puzzle, int index) {
    Position position = puzzle_position(puzzle, index);
    return stone_lead(&position, WHITE);
}

static unsigned themes_of_first_turn(const Puzzle *puzzle) {
    const Turn *turn = &puzzle->turns[0];
    Capture capture = turn->steps[0].capture;
    Moment start = moment_at(&puzzle->start);
    Moment end = turn_play(puzzle->rules, &start, turn);
    int gain = lead_at(puzzle, 1) - lead_at(puzzle, 0);
    bool gives_stones = puzzle->length > 2 && lead_at(puzzle, 2) < lead_at(puzzle, 0);
    bool wins_back = lead_at(puzzle, puzzle->length) > lead_at(puzzle, 0);
    // The bait of a trap is another capture altogether, and not more of the same chain.
    Haul greediest = biggest_haul(puzzle->rules, &puzzle->start);
    bool baited = greediest.taken > gain && !same_step(greediest.turn.steps[0], turn->steps[0]);
    return (capture == APPROACH) << THEME_APPROACH | (capture == WITHDRAWAL) << THEME_WITHDRAWAL |
           (turn->length >= LONG_CHAIN_STEPS) << THEME_LONG_CHAIN |
           in_chain(&end) << THEME_STOP_EARLY | (gives_stones && wins_back) << THEME_SACRIFICE |
           (capture == QUIET && !gives_stones) << THEME_QUIET_MOVE | baited << THEME_TRAP;
}

unsigned puzzle_themes(const Puzzle *puzzle) {
    int stones = count_points(puzzle->start.stones[WHITE] | puzzle->start.stones[BLACK]);
    return themes_of_first_turn(puzzle) | (stones <= ENDGAME_STONES) << THEME_ENDGAME;
}

const char *theme_name(Theme theme) {
    static const char *const NAMES[THEMES] = {"approach",  "withdrawal", "longChain", "stopEarly",
                                              "sacrifice", "quietMove",  "trap",      "endgame"};
    return NAMES[theme];
}

uint32_t puzzle_id(const Position *position) {
    uint32_t lowest = UINT32_MAX;
    for (Symmetry symmetry = UNCHANGED; symmetry < SYMMETRIES; symmetry++) {
        Rng rng = {mirrored(position->stones[position->side], symmetry)};
        rng.state =
            rng_next(&rng) ^ mirrored(position->stones[other_side(position->side)], symmetry);
        uint32_t id = (uint32_t)rng_next(&rng);
        lowest = id < lowest ? id : lowest;
    }
    return lowest;
}

Marking puzzle_mark(const Puzzle *puzzle, const Game *game) {
    if (game->length > puzzle->length)
        return (Marking){.mark = WRONG};
    Position wanted = puzzle_position(puzzle, game->length);
    if (!same_board_and_side(game_position(game), &wanted))
        return (Marking){.mark = WRONG};
    return game->length == puzzle->length
               ? (Marking){.mark = SOLVED}
               : (Marking){.mark = RIGHT_SO_FAR, .reply = puzzle->turns[game->length]};
}

void puzzle_write(const Puzzle *puzzle, Text *out) {
    text_printf(out, "%d\t%s\t%s", puzzle->rating, puzzle->rules->name,
                position_text(puzzle->rules, &puzzle->start).text);
    for (int i = 0; i < puzzle->length; i++)
        text_printf(out, "%c%s", i ? ' ' : '\t', turn_text(&puzzle->turns[i]).text);
    text_append(out, "\n");
}

bool puzzle_read(char *line, Puzzle *puzzle, Error *error) {
    Words words = {line};
    uint64_t rating = 0;
    if (!words_number(&words, "a rating", 0, MAX_RATING, &rating, error))
        return false;
    const char *rules = words_next(&words);
    char *turns = strchr(words.rest, '\t');
    *puzzle = (Puzzle){.rules = rules ? rules_named(rules) : NULL, .rating = (int)rating};
    if (!puzzle->rules || !turns)
        return FAIL(error, "a puzzle has a rating, rules, a position and turns");
    *turns++ = '\0';
    if (!position_read(puzzle->rules, words.rest, &puzzle->start, error))
        return false;
    Position position = puzzle->start;
    words.rest = turns;
    for (const char *word = NULL;
         puzzle->length < MAX_PUZZLE_TURNS && (word = words_next(&words));) {
        Turn *turn = &puzzle->turns[puzzle->length++];
        if (!turn_read(puzzle->rules, &position, word, turn, error))
            return false;
        position = position_after(puzzle->rules, &position, turn);
    }
    return words_end(&words, error) && ((puzzle->length % 2 == 1 && puzzle->start.side == WHITE) ||
                                        FAIL(error, "a puzzle begins and ends with White's turn"));
}
