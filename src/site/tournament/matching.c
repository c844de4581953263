// The primal-dual method. One alternating tree at a time grows from an unmatched vertex, along
// edges that have no slack, until it reaches another. Costs are doubled to keep the duals whole.
#include "tournament/matching.h"

// A node is a vertex or, from MAX_MEMBERS up, a blossom: an odd cycle of nodes, shrunk to one.
enum { MAX_NODES = MAX_MEMBERS + MAX_MEMBERS / 2, NONE = -1 };

// A label is also the direction in which a node's dual moves.
typedef enum { INNER = -1, OUTSIDE_TREE = 0, OUTER = 1 } Label;

typedef struct {
    int from, to; // vertices
} Edge;

typedef struct {
    Players vertices; // none in a blossom that is not in use
    int base;         // the one vertex that is not matched within the node
    Cost dual;        // a vertex's includes those of the blossoms around it
    Label label;      // only an outermost node is in the tree
    Edge entry;       // from its parent in the tree, or from NONE at the root
    int child;        // any node of a blossom's cycle
    int next, previous;
    Edge to_next;
} Node;

typedef struct {
    const CostTable *table;
    Node nodes[MAX_NODES];
    int outermost[MAX_MEMBERS];
    int mates[MAX_MEMBERS];
} Matcher;

// What stops the duals from moving further: an edge loses its slack, or a blossom its dual.
typedef struct {
    Cost delta;
    Edge edge;
    int blossom;
} Event;

static Edge reversed(Edge edge) {
    return (Edge){edge.to, edge.from};
}

static Node *node_at(Matcher *matcher, int vertex) {
    return &matcher->nodes[matcher->outermost[vertex]];
}

static void make_outermost(Matcher *matcher, int node) {
    for (Players vertices = matcher->nodes[node].vertices; vertices;)
        matcher->outermost[pop_player(&vertices)] = node;
}

static void rebase(Matcher *matcher, int node, int vertex);

static void match(Matcher *matcher, int from_node, int to_node, Edge edge) {
    rebase(matcher, from_node, edge.from);
    rebase(matcher, to_node, edge.to);
    matcher->mates[edge.from] = edge.to;
    matcher->mates[edge.to] = edge.from;
}

// Matches every vertex of a node within it, but for `vertex`.
static void rebase(Matcher *matcher, int node, int vertex) {
    Node *nodes = matcher->nodes;
    if (nodes[node].base == vertex)
        return;
    nodes[node].base = vertex;
    int holder = nodes[node].child;
    while (!has_player(nodes[holder].vertices, vertex))
        holder = nodes[holder].next;
    rebase(matcher, holder, vertex);
    for (int child = nodes[holder].next; child != holder; child = nodes[nodes[child].next].next)
        match(matcher, child, nodes[child].next, nodes[child].to_next);
}

// Adds a node to the tree, with its mate. Gives the mate's node.
static Node *grow(Matcher *matcher, Edge edge) {
    Node *inner = node_at(matcher, edge.to);
    inner->label = INNER;
    inner->entry = edge;
    Node *outer = node_at(matcher, matcher->mates[inner->base]);
    outer->label = OUTER;
    outer->entry = (Edge){inner->base, outer->base};
    return outer;
}

static void augment(Matcher *matcher, Edge edge) {
    for (;;) {
        int outer = matcher->outermost[edge.from];
        match(matcher, outer, matcher->outermost[edge.to], edge);
        int above = matcher->nodes[outer].entry.from;
        if (above == NONE)
            return;
        edge = node_at(matcher, above)->entry;
    }
}

static int common_ancestor(Matcher *matcher, Edge edge) {
    Players path = 0;
    for (int vertex = edge.from; vertex != NONE; vertex = node_at(matcher, vertex)->entry.from)
        path |= node_at(matcher, vertex)->vertices;
    int vertex = edge.to;
    while (!has_player(path, vertex))
        vertex = node_at(matcher, vertex)->entry.from;
    return matcher->outermost[vertex];
}

static void add_to_cycle(Matcher *matcher, Node *blossom, Edge edge) {
    Node *from = node_at(matcher, edge.from);
    from->to_next = edge;
    from->next = matcher->outermost[edge.to];
    from->label = OUTSIDE_TREE;
    node_at(matcher, edge.to)->previous = matcher->outermost[edge.from];
    blossom->vertices |= from->vertices;
}

// Makes a blossom of the cycle that an edge between two outer nodes closes.
static void shrink(Matcher *matcher, Edge edge) {
    int unused = MAX_MEMBERS;
    while (matcher->nodes[unused].vertices)
        unused++;
    int ancestor = common_ancestor(matcher, edge);
    const Node *top = &matcher->nodes[ancestor];
    Node *blossom = &matcher->nodes[unused];
    *blossom = (Node){.base = top->base, .label = OUTER, .entry = top->entry, .child = ancestor};
    for (const Node *node = node_at(matcher, edge.from); node != top;
         node = node_at(matcher, node->entry.from))
        add_to_cycle(matcher, blossom, node->entry);
    add_to_cycle(matcher, blossom, edge);
    for (const Node *node = node_at(matcher, edge.to); node != top;
         node = node_at(matcher, node->entry.from))
        add_to_cycle(matcher, blossom, reversed(node->entry));
    make_outermost(matcher, unused);
}

// Dissolves an inner blossom. The even path from its entry to its base stays in the tree.
static void expand(Matcher *matcher, int node) {
    Node *nodes = matcher->nodes;
    Node blossom = nodes[node];
    nodes[node] = (Node){0};
    int child = blossom.child;
    do {
        make_outermost(matcher, child);
        child = nodes[child].next;
    } while (child != blossom.child);
    for (Edge edge = blossom.entry;;) {
        const Node *outer = grow(matcher, edge);
        if (node_at(matcher, edge.to)->base == blossom.base)
            return;
        bool goes_forward = outer->previous == matcher->outermost[edge.to];
        edge = goes_forward ? outer->to_next : reversed(nodes[outer->previous].to_next);
    }
}

static Players labelled(Matcher *matcher, Label label) {
    Players vertices = 0;
    for (int vertex = 0; vertex < matcher->table->count; vertex++)
        if (node_at(matcher, vertex)->label == label)
            vertices |= only(vertex);
    return vertices;
}

// The slack between two outer vertices closes from both ends.
static void find_tighter_edge(const Matcher *matcher, int from, Players targets, bool are_outer,
                              Event *event) {
    while (targets) {
        int to = pop_player(&targets);
        Cost slack = 2 * matcher->table->costs[from][to] - matcher->nodes[from].dual -
                     matcher->nodes[to].dual;
        Cost delta = are_outer ? slack / 2 : slack;
        if (delta < event->delta)
            *event = (Event){delta, {from, to}, NONE};
    }
}

static Event next_event(Matcher *matcher) {
    Event event = {.delta = INT64_MAX, .blossom = NONE};
    Players outside = labelled(matcher, OUTSIDE_TREE);
    for (Players outer = labelled(matcher, OUTER); outer && event.delta > 0;) {
        int from = pop_player(&outer);
        find_tighter_edge(matcher, from, outside, false, &event);
        find_tighter_edge(matcher, from, outer & ~node_at(matcher, from)->vertices, true, &event);
    }
    for (int node = MAX_MEMBERS; node < MAX_NODES; node++)
        if (matcher->nodes[node].label == INNER && matcher->nodes[node].dual < event.delta)
            event = (Event){.delta = matcher->nodes[node].dual, .blossom = node};
    return event;
}

static void move_duals(Matcher *matcher, Cost delta) {
    for (int vertex = 0; vertex < matcher->table->count; vertex++)
        matcher->nodes[vertex].dual += node_at(matcher, vertex)->label * delta;
    for (int node = MAX_MEMBERS; node < MAX_NODES; node++)
        matcher->nodes[node].dual += matcher->nodes[node].label * delta;
}

static void augment_from(Matcher *matcher, int root) {
    for (int node = 0; node < MAX_NODES; node++)
        matcher->nodes[node].label = OUTSIDE_TREE;
    node_at(matcher, root)->label = OUTER;
    node_at(matcher, root)->entry = (Edge){NONE, root};
    for (;;) {
        Event event = next_event(matcher);
        move_duals(matcher, event.delta);
        const Node *reached = node_at(matcher, event.edge.to);
        if (event.blossom != NONE)
            expand(matcher, event.blossom);
        else if (reached->label == OUTER)
            shrink(matcher, event.edge);
        else if (matcher->mates[reached->base] != NONE)
            grow(matcher, event.edge);
        else {
            augment(matcher, event.edge);
            return;
        }
    }
}

Matching cheapest_matching(const CostTable *table) {
    Matcher matcher = {.table = table};
    for (int vertex = 0; vertex < table->count; vertex++) {
        matcher.nodes[vertex] = (Node){.vertices = only(vertex), .base = vertex};
        matcher.outermost[vertex] = vertex;
        matcher.mates[vertex] = NONE;
    }
    for (int vertex = 0; vertex < table->count; vertex++)
        if (matcher.mates[vertex] == NONE)
            augment_from(&matcher, vertex);
    Matching matching = {0};
    for (int vertex = 0; vertex < table->count; vertex++)
        matching.mates[vertex] = matcher.mates[vertex];
    return matching;
}
