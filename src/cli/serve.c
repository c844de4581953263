#include "cli/command.h"
#include "server/server.h"

#include <stdio.h>

static int run_serve(const Arguments *arguments) {
    const char *host = option_value(arguments, "host");
    ServerOptions options = {.host = host ? host : "127.0.0.1", .port = 8045};
    Error error;
    if (!option_number(arguments, "port", (Range){0, 65535}, &options.port, &error))
        return misuse(arguments, &error);
    Server *server = server_open(&options, &error);
    if (!server)
        return refuse(&error);
    puts(server_address(server));
    fflush(stdout);
    fputs("Open that address in a browser to play. Ctrl-C stops the server.\n", stderr);
    server_run(server);
    server_close(server);
    return 0;
}

const Command SERVE_COMMAND = {
    .name = "serve",
    .summary = "Serve the game to browsers",
    .options = {{"host", "ADDRESS", "where to listen (default: 127.0.0.1, this machine only)"},
                {"port", "N", "default: 8045; 0 picks a free one"}},
    .example = "fanorona serve --port 8080",
    .run = run_serve,
};
