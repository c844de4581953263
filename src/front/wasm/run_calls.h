// Each module holds one run: the streak game's in game.wasm, and the daily run in study.wasm.
#pragma once

#include "streak/run.h"

// Takes a run over as the module's, and gives the call's answer.
const char *replace_run(Run replacement);
