// A game's marks, comments and variations: a tree of turns, whose root is the first position.
// The main line is the game's own turns, and is in the tree only as far as something hangs on it.
// Start from {0} and finish with annotations_free.
#pragma once

#include "notation/scanner.h"
#include "rules/game.h"

enum { ROOT_NODE = 0, NO_NODE = -1 };

typedef struct {
    Turn turn;
    int parent;
    int child;    // the first turn that was tried next
    int sibling;  // the next that was tried instead
    char mark[3]; // such as "?!"
    Text comment; // no braces; a space between words, and an empty line between paragraphs
} Node;

// A failed allocation sets `failed` and drops what is added later, so callers check once.
typedef struct {
    Node *nodes;
    int count;
    int capacity;
    Error *variation_fault; // why the first faulty variation went on as a comment, or NULL
    bool failed;
} Annotations;

void annotations_free(Annotations *tree);

// Each gives NO_NODE if there is none, as it does for the parent NO_NODE.
int annotations_first(const Annotations *tree, int parent);
int annotations_find(const Annotations *tree, int parent, const Turn *turn);

// A node, and how many turns lead to it. {0} is the root.
typedef struct {
    int node;
    int depth;
} Spot;

// Moves a spot on along the game to its last turn, adding nodes, and gives that turn's node.
int annotations_reach(Annotations *tree, const Game *game, Spot *spot);

// Adds to a node's comment. Records wrap their lines, so only an empty line ends a paragraph.
void annotations_comment(Annotations *tree, int node, Scanner text);

// Keeps a copy of the fault, which stands on `line`, unless there is an earlier one.
void annotations_note_fault(Annotations *tree, const Error *fault, int line);

// Takes ?! or $6. A mark that has no place on the turn goes into its comment.
void annotations_mark(Annotations *tree, int node, Scanner text);
