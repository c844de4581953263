// Makes the opening explorer's files from games of the master against itself. In the opening it
// picks at random, and prefers the better turns. Each game adds a few positions to the tree, so
// that grows deepest where most games go.
#include "book/proved_turns.h"
#include "coach/explorer.h"
#include "coach/jobs.h"
#include "coach/lines.h"
#include "engine/key.h"
#include "system/system.h"

#include <math.h>
#include <stdio.h>

static const char USAGE[] = "Usage: make-explorer POSITIONS_EACH HOUSE_PROOF FOLDER\n";

enum { NEW_POSITIONS_A_GAME = 3, MOST_OPENING_TURNS = 20, PLAYING_NODES = 2000 };

// A turn that is worse by so much is picked 1 / e times as often. The first turns are more varied.
enum { FIRST_TEMPERATURE = 120, TEMPERATURE = 50, VARIED_TURNS = 2 };

// Of the turns that no game took, a position keeps the best so many for each of its games.
enum { UNPLAYED_A_GAME = 2 };

typedef struct {
    Position position;
    Explored explored; // best first, and then any other that is proved
} Entry;

typedef struct {
    const Rules *rules;
    Proof proof;
    Master *master;
    Rng rng;
    Entry *entries;
    int count;
    int wanted;
    int games;
} Tree;

static Limits limits_after(int turns) {
    return turns < 3   ? (Limits){.nodes = 5000000, .lines = MAX_BEST_LINES}
           : turns < 5 ? (Limits){.nodes = 200000, .lines = 6}
                       : (Limits){.nodes = 50000, .lines = 4};
}

static ExploredTurn *turn_to(Explored *explored, const Position *after) {
    for (int i = 0; i < explored->count; i++)
        if (same_board_and_side(&explored->turns[i].after, after))
            return &explored->turns[i];
    return NULL;
}

static void add_turn(Entry *entry, const Rules *rules, const BestLine *line) {
    entry->explored.turns[entry->explored.count++] =
        (ExploredTurn){line->turns[0], position_after(rules, &entry->position, &line->turns[0]),
                       .score = line->score};
}

// Under house rules the proof is of a win, and under traditional rules of a draw.
static void mark_proved(Tree *tree, const Game *game, Entry *entry) {
    const Rules *rules = tree->rules;
    Position proved[MAX_PROVED_TURNS];
    for (int i = 0; i < entry->explored.count; i++)
        if (proved_turns(rules, &tree->proof, &entry->explored.turns[i].after, proved) > 0)
            entry->explored.turns[i].proved = PROVED_LOSS;
    for (int i = proved_turns(rules, &tree->proof, &entry->position, proved); i-- > 0;) {
        Turn turn;
        BestLine line;
        if (!turn_to(&entry->explored, &proved[i]) &&
            turn_between(rules, &entry->position, &proved[i], &turn) &&
            line_after_turn(tree->master, game, &turn, limits_after(game->length).nodes, &line))
            add_turn(entry, rules, &line);
        ExploredTurn *known = turn_to(&entry->explored, &proved[i]);
        if (known)
            known->proved = rules == &HOUSE_RULES ? PROVED_WIN : PROVED_DRAW;
    }
}

static Entry *add_entry(Tree *tree, const Game *game) {
    Entry *entry = &tree->entries[tree->count++];
    Limits limits = limits_after(game->length);
    Analysis analysis;
    entry->position = *game_position(game);
    master_analyse(tree->master, game, &limits, &(MasterPlatform){0}, &analysis);
    for (int i = 0; i < analysis.count; i++)
        add_turn(entry, tree->rules, &analysis.lines[i]);
    mark_proved(tree, game, entry);
    return entry;
}

static Entry *find_entry(const Tree *tree, const Position *position) {
    for (int i = 0; i < tree->count; i++)
        if (position_key(&tree->entries[i].position) == position_key(position))
            return &tree->entries[i];
    return NULL;
}

// Softmax, in which a turn that is proved best counts as the best.
static ExploredTurn *pick_turn(Explored *explored, int turns, Rng *rng) {
    double temperature = turns < VARIED_TURNS ? FIRST_TEMPERATURE : TEMPERATURE;
    ExploredTurn *picked = NULL;
    int total = 0;
    for (ExploredTurn *turn = explored->turns; turn < explored->turns + explored->count; turn++) {
        int loss = turn->proved >= PROVED_DRAW ? 0 : explored->turns[0].score - turn->score;
        int weight = 1 + (int)(1000 * exp(-greatest(loss, 0) / temperature));
        total += weight;
        if (rng_draw(rng, total) < weight)
            picked = turn;
    }
    return picked;
}

static bool play_game(Tree *tree) {
    Game game = game_start(tree->rules, &tree->rules->start);
    ExploredTurn *opening[MOST_OPENING_TURNS];
    int length = 0;
    int full = least(tree->count + NEW_POSITIONS_A_GAME, tree->wanted);
    bool played = true;
    while (played && game.outcome.result == UNFINISHED && length < MOST_OPENING_TURNS) {
        Entry *entry = find_entry(tree, game_position(&game));
        if (!entry && tree->count == full)
            break;
        entry = entry ? entry : add_entry(tree, &game);
        opening[length] = pick_turn(&entry->explored, length, &tree->rng);
        played = game_play(&game, &opening[length++]->turn);
    }
    while (played && game.outcome.result == UNFINISHED) {
        Analysis analysis;
        master_think(tree->master, &game, &(Limits){.nodes = PLAYING_NODES, .hurry = true},
                     &(MasterPlatform){0}, &analysis);
        played = game_play(&game, &analysis.lines[0].turns[0]);
    }
    for (int i = 0; played && i < length; i++)
        opening[i]->games[half_points_for(game.outcome.result, game_position_at(&game, i)->side)]++;
    game_free(&game);
    tree->games++;
    return played;
}

static uint32_t games_of(const ExploredTurn *turn) {
    return turn->games[0] + turn->games[1] + turn->games[2];
}

static Explored turns_of_note(const Explored *all) {
    Explored kept = {0};
    uint32_t games = 0;
    for (int i = 0; i < all->count; i++)
        games += games_of(&all->turns[i]);
    for (int i = 0; i < all->count; i++)
        if ((uint32_t)i < UNPLAYED_A_GAME * games || games_of(&all->turns[i]) > 0 ||
            all->turns[i].proved >= PROVED_DRAW)
            kept.turns[kept.count++] = all->turns[i];
    return kept;
}

static void grow(uint64_t number, const Masters *masters, void *trees) {
    Tree *tree = (Tree *)trees + number;
    tree->master = masters->judge;
    master_forget(tree->master);
    while (tree->count < tree->wanted && play_game(tree)) {
    }
}

static bool write_tree(const Tree *tree, const char *folder, Error *error) {
    Text file = {0};
    Text path = {0};
    explorer_begin(&file);
    for (int i = 0; i < tree->count; i++) {
        Explored kept = turns_of_note(&tree->entries[i].explored);
        explorer_add(&file, tree->rules, &tree->entries[i].position, &kept);
    }
    text_printf(&path, "%s/%s.explorer", folder, tree->rules->name);
    bool written = (tree->count == tree->wanted || FAIL(error, OUT_OF_MEMORY)) &&
                   file_replace(text_string(&path), &file, error);
    if (written)
        printf("%s: %d positions, %d games\n", path.data, tree->count, tree->games);
    text_free(&file);
    text_free(&path);
    return written;
}

int main(int argc, char **argv) {
    int wanted = (int)count_argument(argc == 4 ? argv[1] : "", USAGE);
    Entry *entries = calloc(2 * (size_t)wanted, sizeof(Entry));
    Tree trees[] = {{&HOUSE_RULES, .entries = entries, .wanted = wanted},
                    {&TRADITIONAL_RULES, .entries = entries + wanted, .wanted = wanted}};
    Error error = {.message = OUT_OF_MEMORY};
    bool made = entries && start_proof_read(argv[2], &HOUSE_RULES, &trees[0].proof, &error);
    if (made)
        do_jobs("Playing", COUNT_OF(trees), grow, trees);
    for (size_t i = 0; made && i < COUNT_OF(trees); i++)
        made = write_tree(&trees[i], argv[3], &error);
    if (!made)
        fprintf(stderr, "make-explorer: %s\n", error.message);
    proof_free(&trees[0].proof);
    free(entries);
    return !made;
}
