#include "notation/annotations.h"

#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

void annotations_free(Annotations *tree) {
    for (int i = 0; i < tree->count; i++)
        text_free(&tree->nodes[i].comment);
    free(tree->nodes);
    free(tree->variation_fault);
    *tree = (Annotations){0};
}

int annotations_first(const Annotations *tree, int parent) {
    return parent != NO_NODE && parent < tree->count ? tree->nodes[parent].child : NO_NODE;
}

int annotations_find(const Annotations *tree, int parent, const Turn *turn) {
    int node = annotations_first(tree, parent);
    while (node != NO_NODE && !same_turn(&tree->nodes[node].turn, turn))
        node = tree->nodes[node].sibling;
    return node;
}

static bool append(Annotations *tree, int parent, const Turn *turn) {
    if (tree->count == tree->capacity) {
        int capacity = 2 * tree->capacity + 16;
        Node *nodes = realloc(tree->nodes, (size_t)capacity * sizeof *nodes);
        tree->failed = !nodes;
        if (!nodes)
            return false;
        tree->nodes = nodes;
        tree->capacity = capacity;
    }
    tree->nodes[tree->count++] =
        (Node){.turn = *turn, .parent = parent, .child = NO_NODE, .sibling = NO_NODE};
    return true;
}

static bool has_root(Annotations *tree) {
    return !tree->failed && (tree->count > 0 || append(tree, NO_NODE, &(Turn){0}));
}

// Finds a turn's node, or adds it.
static int annotations_add(Annotations *tree, int parent, const Turn *turn) {
    int known = annotations_find(tree, parent, turn);
    if (known != NO_NODE)
        return known;
    if (!has_root(tree) || !append(tree, parent, turn))
        return ROOT_NODE;
    int *link = &tree->nodes[parent].child;
    while (*link != NO_NODE)
        link = &tree->nodes[*link].sibling;
    return *link = tree->count - 1;
}

int annotations_reach(Annotations *tree, const Game *game, Spot *spot) {
    while (spot->depth < game->length)
        spot->node = annotations_add(tree, spot->node, &game->turns[spot->depth++].turn);
    return spot->node;
}

void annotations_comment(Annotations *tree, int node, Scanner text) {
    if (!has_root(tree))
        return;
    Text *comment = &tree->nodes[node].comment;
    int line_ends = 0;
    for (bool spaced = true; text.cursor < text.end;) {
        int32_t c = utf8_next(&text.cursor, text.end);
        line_ends += c == '\n' || (c == '\r' && text.cursor < text.end && *text.cursor != '\n');
        if (c == ' ' || c == '\t' || c == '\n' || c == '\r') {
            spaced = true;
            continue;
        }
        if (spaced && comment->length > 0)
            text_append(comment, line_ends > 1 ? "\n\n" : " ");
        spaced = false;
        line_ends = 0;
        c = c == '{' ? '(' : c == '}' ? ')' : c;
        utf8_append(comment, is_printable(c) ? c : '?');
    }
    tree->failed |= comment->failed;
}

void annotations_note_fault(Annotations *tree, const Error *fault, int line) {
    if (tree->variation_fault)
        return;
    tree->variation_fault = malloc(sizeof *fault);
    tree->failed |= !tree->variation_fault;
    if (tree->variation_fault) {
        *tree->variation_fault = *fault;
        tree->variation_fault->place.line = line;
    }
}

void annotations_mark(Annotations *tree, int node, Scanner text) {
    static const char NUMBERED[][3] = {"!", "?", "!!", "??", "!?", "?!"};
    char mark[3] = "";
    size_t length = (size_t)(text.end - text.cursor);
    if (length == 0 || !has_root(tree))
        return;
    if (length == 2 && text.cursor[0] == '$' && text.cursor[1] >= '1' && text.cursor[1] <= '6')
        memcpy(mark, NUMBERED[text.cursor[1] - '1'], sizeof mark);
    else if (length < sizeof mark && strspn(text.cursor, "!?") >= length)
        memcpy(mark, text.cursor, length);
    char *own = tree->nodes[node].mark;
    if (*mark && node != ROOT_NODE && (!*own || strcmp(own, mark) == 0))
        memcpy(own, mark, sizeof mark);
    else
        annotations_comment(tree, node, text);
}
