#pragma once

#include "cli/command.h"

// Every command, in the order of the help, and then NULL. Each is defined in its own file.
extern const Command *const COMMANDS[];
