#pragma once

#include "cli/command.h"

// Whether `play` was given any option that asks for free play and not the streak game.
bool asks_for_free_play(const Arguments *arguments);

int run_free_play(const Arguments *arguments, uint64_t seed);
