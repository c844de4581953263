// The search while a vela's handicap lasts. Material is then fixed by the count of turns, and what
// matters is that the eater never runs out of captures, so none of the usual guesses hold.
#pragma once

#include "engine/searcher.h"

// As search_position, for an unfinished position under the handicap.
int search_vela(Searcher *searcher, const Position *position, Window window, int depth, int ply);
