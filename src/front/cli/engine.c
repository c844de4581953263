#include "cli/command.h"
#include "system/system.h"
#include "ugi/session.h"

#include <unistd.h>

static int run_engine(const Arguments *arguments) {
    (void)arguments;
    uint64_t seed = 0;
    Error error;
    return random_seed(&seed, &error) &&
                   ugi_serve(STDIN_FILENO, stdout, "Fanorona " FANORONA_VERSION, seed, &error)
               ? 0
               : refuse(&error);
}

const Command ENGINE_COMMAND = {
    .name = "engine",
    .summary = "Run the master under the Universal Game Interface (UGI)",
    .example = "printf 'position startpos moves e2-e3A\\ngo depth 12\\n' | fanorona engine",
    .run = run_engine,
};
