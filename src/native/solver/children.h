// Every turn of a position, however many there are, as the least mirror image of where it leads.
#pragma once

#include "solver/claim.h"

typedef struct {
    Position position;
    Status status;
    uint8_t ticks; // how far the turn moves the clock; 0 if it starts it again
    bool is_leaf;
} Child;

// Start from {0}. One list may be used again and again.
typedef struct {
    Child *at;
    Position *after; // as the generator gave them
    int count;
    int room;
} Children;

Position least_image(const Rules *rules, const Position *position);

// The status of each is left unset. False if memory runs out.
bool children_list(const Rules *rules, const Position *position, Children *children);
void children_free(Children *children);

// Gives each leaf its status, until one decides the position. Gives that one, or NULL.
const Child *children_probe_leaves(const Claim *claim, const Position *position,
                                   Children *children);

// The room that a position needs on account of one proved child.
int room_through(const Claim *claim, const Position *position, const Child *child);
