// Calls that set puzzles, mark them, and rate the solver. A puzzle is named by its id, in hex.
#include "coach/collection.h"
#include "coach/tries.h"
#include "notation/game_text.h"
#include "wasm/describe.h"
#include "wasm/line.h"
#include "wasm/thinker.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[9];
} IdText;

static IdText id_text(uint32_t id) {
    IdText name;
    snprintf(name.text, sizeof name.text, "%08" PRIx32, id);
    return name;
}

// If it cannot be opened it is empty, and has no puzzle to give.
static const Collection *collection(void) {
    static Collection opened;
    if (opened.count == 0 && !collection_open(&opened, &(Error){0}))
        collection_free(&opened);
    return &opened;
}

static const Listed *puzzle_named(const char *name) {
    uint32_t id = (uint32_t)strtoul(name, NULL, 16);
    return strcmp(name, id_text(id).text) == 0 ? collection_find(collection(), id) : NULL;
}

static const char *answer_puzzle(const Listed *listed) {
    if (!listed)
        return "null";
    const Puzzle *puzzle = &listed->puzzle;
    Game game = game_start(puzzle->rules, &puzzle->start);
    bool played = true;
    for (int i = 0; played && i < puzzle->length; i++)
        played = game_play(&game, &puzzle->turns[i]);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    json_text(out, "id", id_text(listed->id).text);
    json_number(out, "rating", puzzle->rating);
    describe_line(out, "solution", &game);
    json_open(out, "themes", '[');
    for (Theme theme = 0; theme < THEMES; theme++)
        if (listed->themes >> theme & 1)
            json_text(out, NULL, theme_name(theme));
    text_append(out, "]}");
    return conclude(&game, played, &(Error){.message = OUT_OF_MEMORY});
}

EXPORT(puzzle, Puzzle | null) const char *call_puzzle(const char *name) {
    return answer_puzzle(puzzle_named(name));
}

// `day` counts from 1970.
EXPORT(dailyPuzzle, Puzzle | null) const char *call_daily_puzzle(int day) {
    return answer_puzzle(collection_daily(collection(), day));
}

static bool is_named_in(uint32_t id, const void *names) {
    return strstr(names, id_text(id).text) != NULL;
}

// With no theme or no rules, any will do.
EXPORT(pickPuzzle, Puzzle | null)
const char *call_pick_puzzle(int rating, TEXT(Theme | undefined) theme_wanted,
                             TEXT(RulesName | undefined) rules_name, TEXT(string[]) done,
                             unsigned seed) {
    Wish wish = {rating, 0, rules_named(rules_name), is_named_in, done};
    for (Theme theme = 0; theme < THEMES; theme++)
        wish.themes |= (strcmp(theme_name(theme), theme_wanted) == 0) << theme;
    return answer_puzzle(collection_pick(collection(), &wish, &(Rng){seed}));
}

// The first rating, and the number of puzzles in all and of each theme.
EXPORT(puzzleFacts, PuzzleFacts) const char *call_puzzle_facts(void) {
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    json_number(out, "firstRating", FIRST_RATING);
    json_number(out, "count", collection()->count);
    json_open(out, "themes", '{');
    for (Theme theme = 0; theme < THEMES; theme++) {
        int count = 0;
        for (int i = 0; i < collection()->count; i++)
            count += (int)(collection()->listed[i].themes >> theme & 1);
        json_number(out, theme_name(theme), count);
    }
    text_append(out, "}}");
    return answer_end();
}

EXPORT(markPuzzle, Marking) const char *call_mark_puzzle(const char *name, TEXT(string[]) turns) {
    const Listed *listed = puzzle_named(name);
    Error error = {.message = "there is no such puzzle"};
    const Puzzle *puzzle = listed ? &listed->puzzle : NULL;
    Game game = puzzle ? game_start(puzzle->rules, &puzzle->start) : (Game){0};
    bool played = puzzle && game_play_list(&game, turns, strlen(turns), ' ', &error);
    if (played) {
        Marking marking = puzzle_mark(puzzle, &game);
        describe_marking(answer_begin(), &marking, NULL);
    }
    return conclude(&game, played, &error);
}

// Searches for what is wrong with the line's last turn, which markPuzzle has called wrong.
EXPORT(correctPuzzle, Marking) const char *call_correct_puzzle(const char *name, TEXT(Line) line) {
    const Listed *listed = puzzle_named(name);
    Game game;
    Error error = {.message = OUT_OF_MEMORY};
    if (!thinker_replay(line, &game, &error))
        return conclude(&game, false, &error);
    bool is_try = listed && game.length % 2 == 1 && game.length <= listed->puzzle.length &&
                  same_position(&game.start, &listed->puzzle.start);
    Correction correction;
    master_use_tables(thinker.master, thinker.tables);
    bool done = (is_try || FAIL(&error, "that is no try at this puzzle")) &&
                correct_puzzle_try(thinker.master, &listed->puzzle, &game, &correction);
    if (done)
        describe_marking(answer_begin(), &(Marking){.mark = WRONG}, &correction);
    return conclude(&game, done, &error);
}

EXPORT(ratingAfter, number)
const char *call_rating_after(const char *name, int rating, int attempts, bool solved) {
    const Listed *listed = puzzle_named(name);
    json_number(answer_begin(), NULL,
                listed ? rating_after(rating, attempts, &listed->puzzle, solved) : rating);
    return answer_end();
}
