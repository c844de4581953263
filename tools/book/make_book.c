// Builds an opening book. It searches the likeliest positions first, and keeps the turns that are
// about as good as the best.
#include "book/proved_turns.h"
#include "book/streak_lines.h"
#include "engine/book.h"
#include "engine/master.h"
#include "system/progress.h"
#include "system/system.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HASH_BYTES = 64 << 20, LINES = 5, MAX_POSITIONS = 5000, MAX_NODES = 1 << 30 };

// A turn within this score of the best is kept.
enum { EQUAL_WITHIN = 15 };

// How unlikely a position is: this much for each turn to it, and what each turn gave away.
// Past a point, giving away more makes a turn no less likely from a person.
enum { TURN_COST = 40, WORST_LOSS = 120 };

typedef struct {
    Position position;
    int cost;
    bool searched;
    bool from_streak_lines; // its one turn is already chosen
} Candidate;

typedef struct {
    const Rules *rules;
    Master *master;
    Proof proof; // may be empty
    uint64_t nodes;
    Candidate candidates[2 * MAX_POSITIONS * MAX_BEST_LINES];
    int candidate_count;
    Key keys[2 * MAX_POSITIONS * MAX_BEST_LINES];
    int key_count;
} Builder;

static Candidate *propose(Builder *builder, const Position *position, int cost) {
    for (int i = 0; i < builder->candidate_count; i++) {
        Candidate *known = &builder->candidates[i];
        if (position_key(&known->position) == position_key(position)) {
            known->cost = least(known->cost, cost);
            return known;
        }
    }
    builder->candidates[builder->candidate_count] = (Candidate){*position, .cost = cost};
    return &builder->candidates[builder->candidate_count++];
}

static void keep_streak_line(const Position *before, const Position *after, void *context) {
    Builder *builder = context;
    Candidate *candidate = propose(builder, before, INT_MAX / 2);
    if (!candidate->from_streak_lines)
        builder->keys[builder->key_count++] = book_key(before, after);
    candidate->from_streak_lines = true;
}

static Candidate *likeliest(Builder *builder) {
    Candidate *best = NULL;
    for (int i = 0; i < builder->candidate_count; i++)
        if (!builder->candidates[i].searched && (!best || builder->candidates[i].cost < best->cost))
            best = &builder->candidates[i];
    return best;
}

static void search(Builder *builder, Candidate *candidate) {
    Game game = game_start(builder->rules, &candidate->position);
    // Every second turn is worth an answer, however poor.
    Limits limits = {.nodes = builder->nodes,
                     .lines =
                         candidate->cost <= TURN_COST + WORST_LOSS / 4 ? MAX_BEST_LINES : LINES,
                     .hurry = true};
    Analysis analysis;
    master_think(builder->master, &game, &limits, &(MasterPlatform){0}, &analysis);
    candidate->searched = true;
    Position proved[MAX_PROVED_TURNS];
    int count = proved_turns(builder->rules, &builder->proof, &candidate->position, proved);
    for (int i = 0; i < count; i++) {
        builder->keys[builder->key_count++] = book_key(&candidate->position, &proved[i]);
        propose(builder, &proved[i], candidate->cost + TURN_COST);
    }
    for (int i = 0; i < analysis.count; i++) {
        Position after =
            position_after(builder->rules, &candidate->position, &analysis.lines[i].turns[0]);
        int loss = analysis.lines[0].score - analysis.lines[i].score;
        if (loss <= EQUAL_WITHIN && !candidate->from_streak_lines && count == 0)
            builder->keys[builder->key_count++] = book_key(&candidate->position, &after);
        propose(builder, &after, candidate->cost + TURN_COST + least(loss, WORST_LOSS));
    }
}

int main(int argc, char **argv) {
    static Builder builder;
    uint64_t positions = 0;
    if (argc < 5 || argc > 6 || !(builder.rules = rules_named(argv[1])) ||
        !number_read(argv[2], strlen(argv[2]), MAX_POSITIONS, &positions) ||
        !number_read(argv[3], strlen(argv[3]), MAX_NODES, &builder.nodes) || !builder.nodes) {
        fputs("Usage: make-book RULES POSITIONS NODES_EACH OUTPUT [PROOF]\n", stderr);
        return 2;
    }
    Error error;
    if (argc == 6 && !start_proof_read(argv[5], builder.rules, &builder.proof, &error)) {
        fprintf(stderr, "make-book: %s\n", error.message);
        return 1;
    }
    error_set(&error, OUT_OF_MEMORY);
    builder.master = master_create(HASH_BYTES, 1);
    propose(&builder, &builder.rules->start, 0);
    if (builder.master && builder.rules == &HOUSE_RULES &&
        !streak_lines_find(builder.master, keep_streak_line, &builder))
        fputs("make-book: no opening is sure to beat the streak opponent\n", stderr);
    Progress progress = progress_start(argv[4]);
    for (uint64_t done = 0; builder.master && done < positions && likeliest(&builder); done++) {
        progress_show(&progress, (double)done / (double)positions);
        search(&builder, likeliest(&builder));
    }
    progress_end(&progress);
    qsort(builder.keys, (size_t)builder.key_count, sizeof(Key), compare_keys);
    Text book = {(char *)builder.keys, .length = builder.key_count * sizeof(Key)};
    bool made = builder.master && file_replace(argv[4], &book, &error);
    if (!made)
        fprintf(stderr, "make-book: %s\n", error.message);
    master_free(builder.master);
    proof_free(&builder.proof);
    return !made;
}
