// Mines puzzles from games between the levels, a round of games at a time, until there are enough
// of each theme and each difficulty. The file is the same however many processors make it.
#include "coach/prospect.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROUND_GAMES = 2000, ROUND_PUZZLES = ROUND_GAMES * PUZZLES_A_GAME, MAX_PUZZLES = 8000 };
enum { BAND_WIDTH = 400, BANDS = 6 };

// The lower levels leave the most to be found.
static const Bout BOUT = {.lowest_level = 2, .highest_level = 5, .most_turns = 60};

typedef struct {
    int wanted;
    uint64_t games;
    int count;
    Puzzle puzzles[MAX_PUZZLES];
    int by_theme[THEMES];
    int by_band[BANDS];
    Puzzle round[ROUND_PUZZLES]; // of length 0 where there is none
} Mine;

static bool fills_a_theme(const Mine *mine, unsigned themes) {
    for (Theme theme = 0; theme < THEMES; theme++)
        if (themes >> theme & 1 && mine->by_theme[theme] < mine->wanted / (2 * THEMES))
            return true;
    return false;
}

// Whether it begins anywhere in another's solution, or has another's start in its own.
static bool overlaps(const Puzzle *whole, uint32_t start) {
    for (int i = 0; i < whole->length; i += 2) {
        Position position = puzzle_position(whole, i);
        if (puzzle_id(&position) == start)
            return true;
    }
    return false;
}

static bool is_new(const Mine *mine, const Puzzle *puzzle) {
    uint32_t id = puzzle_id(&puzzle->start);
    for (int i = 0; i < mine->count; i++)
        if (overlaps(&mine->puzzles[i], id) || overlaps(puzzle, puzzle_id(&mine->puzzles[i].start)))
            return false;
    return true;
}

static void mine_game(uint64_t number, const Masters *masters, void *context) {
    Mine *mine = context;
    Puzzle *found = mine->round + number * PUZZLES_A_GAME;
    Game game = sparring_game(masters->player, mine->games + number, BOUT);
    int count = prospect(masters->player, &game, found);
    for (int i = 0; i < PUZZLES_A_GAME; i++)
        if (i >= count ||
            !(mine->count < mine->wanted || fills_a_theme(mine, puzzle_themes(&found[i]))) ||
            !confirm(masters, &found[i]))
            found[i].length = 0;
    game_free(&game);
}

// No band of difficulty may take more than a third, or the easy ones would crowd the rest out.
static void keep_if_wanted(Mine *mine, const Puzzle *puzzle) {
    unsigned themes = puzzle_themes(puzzle);
    int band = least(puzzle->rating / BAND_WIDTH, BANDS - 1);
    bool has_room = mine->count < mine->wanted && mine->by_band[band] < mine->wanted / 3;
    if (!(has_room || fills_a_theme(mine, themes)) || !is_new(mine, puzzle))
        return;
    mine->puzzles[mine->count++] = *puzzle;
    mine->by_band[band]++;
    for (Theme theme = 0; theme < THEMES; theme++)
        mine->by_theme[theme] += (int)(themes >> theme & 1);
}

static bool save(const Mine *mine, const char *path) {
    Text text = {0};
    Error error;
    for (int i = 0; i < mine->count; i++)
        puzzle_write(&mine->puzzles[i], &text);
    bool saved = file_replace(path, &text, &error);
    text_free(&text);
    fprintf(stderr, "%s:", saved ? path : error.message);
    for (Theme theme = 0; theme < THEMES; theme++)
        fprintf(stderr, " %d %s,", mine->by_theme[theme], theme_name(theme));
    fprintf(stderr, " %d in all, from %d games\n", mine->count, (int)mine->games);
    return saved;
}

int main(int argc, char **argv) {
    static Mine mine;
    uint64_t wanted = count_argument(argc == 3 ? argv[1] : NULL, "mine-puzzles COUNT OUTPUT");
    mine.wanted = least((int)wanted, MAX_PUZZLES / 2);
    while (mine.count < mine.wanted || fills_a_theme(&mine, ~0U)) {
        do_jobs("A round", ROUND_GAMES, mine_game, &mine);
        mine.games += ROUND_GAMES;
        for (int i = 0; i < ROUND_PUZZLES; i++)
            if (mine.round[i].length > 0)
                keep_if_wanted(&mine, &mine.round[i]);
        if (!save(&mine, argv[2]))
            return 1;
    }
    return 0;
}
