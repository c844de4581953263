#include "cli/classroom.h"
#include "cli/command.h"
#include "cli/endgame_options.h"
#include "http/log.h"
#include "http/network.h"
#include "http/server.h"
#include "online/shares.h"
#include "sync/space.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void announce(const Listener *listener, const ServerOptions *options) {
    Network network = network_find(listener);
    puts(network_best(&network, listener).text);
    fflush(stdout);
    if (options->is_classroom) {
        // They would scroll the QR code away.
        if (isatty(STDERR_FILENO))
            log_omit_requests();
        classroom_welcome(listener, options->host_secret);
        return;
    }
    log_text("Open that address in a browser to play. Ctrl-C stops the server.");
    // A browser keeps each address's progress apart, and this one outlasts a change of network.
    if (network.count && address_is_wildcard(&listener->bound)) {
        char line[sizeof(WebAddress) + 32];
        snprintf(line, sizeof line, "On this computer, use %s",
                 listener_own_address(listener).text);
        log_text(line);
    }
}

static int serve(const Arguments *arguments, ServerOptions options) {
    Text tables = {0};
    Error error;
    options.proof_files.proof = option_value(arguments, "proof");
    bool has_files =
        !options.proof_files.proof || option_optional_folder(arguments, &tables, &error);
    options.proof_files.tables = tables.data;
    Server *server = has_files ? server_open(&options, &error) : NULL;
    if (server) {
        announce(server_listener(server), &options);
        server_run(server);
    }
    int status = server ? 0 : refuse(&error);
    server_close(server);
    text_free(&tables);
    return status;
}

static int run_serve(const Arguments *arguments) {
    const char *host = option_value(arguments, "host");
    bool is_classroom = option_value(arguments, "classroom");
    ServerOptions options = {
        .host = host           ? host
                : is_classroom ? "0.0.0.0"
                               : "127.0.0.1",
        .port = 8045,
        .database = option_value(arguments, "db"),
        .connections = {.max_connections = is_classroom ? 2000 : 512,
                        .deadline_seconds = 30,
                        .trust_proxy = option_value(arguments, "trust-proxy")},
        .address_share = USUAL_ADDRESS_SHARE,
        .quota_kib = USUAL_QUOTA_KIB,
        .sync_space_mib = USUAL_SYNC_SPACE_MIB,
        .host_secret = getenv("FANORONA_HOST_SECRET"),
        .has_metrics = option_value(arguments, "metrics"),
        .is_classroom = is_classroom,
    };
    ConnectionRules *rules = &options.connections;
    Error error;
    if (!option_number(arguments, "port", (Range){0, 65535}, &options.port, &error) ||
        !option_number(arguments, "max-connections", (Range){1, MAX_CONNECTIONS},
                       &rules->max_connections, &error) ||
        !option_number(arguments, "per-address", (Range){1, MAX_UNFINISHED_GAMES},
                       &options.address_share, &error) ||
        !option_number(arguments, "sync-quota", (Range){1, USUAL_QUOTA_KIB}, &options.quota_kib,
                       &error) ||
        !option_number(arguments, "sync-space", (Range){0, 1 << 20}, &options.sync_space_mib,
                       &error) ||
        !option_number(arguments, "deadline", (Range){1, 3600}, &rules->deadline_seconds, &error))
        return misuse(arguments, &error);
    if (option_value(arguments, "dir") && !option_value(arguments, "proof")) {
        error_set(&error, "--dir is for the tables of --proof, which is missing");
        return misuse(arguments, &error);
    }
    if (!secrets_start(&error))
        return refuse(&error);
    Token drawn = token_draw();
    options.is_secret_drawn = is_classroom && !(options.host_secret && *options.host_secret);
    if (options.is_secret_drawn)
        options.host_secret = drawn.text;
    return serve(arguments, options);
}

const Command SERVE_COMMAND = {
    .name = "serve",
    .summary = "Serve the game, its Hall of Fame and online play to browsers",
    .options =
        {{"classroom", NULL, "serve a class on the local network, and open the teacher's page"},
         {"host", "ADDRESS", "where to listen (default: 127.0.0.1, or 0.0.0.0 for a classroom)"},
         {"port", "N", "default: 8045; 0 picks a free one"},
         DATABASE_OPTION,
         {"trust-proxy", NULL, "take the client's address from X-Forwarded-For"},
         {"max-connections", "N", "1 to 4000 (default: 512, or 2000 for a classroom)"},
         {"deadline", "SECONDS", "for a whole request to arrive, 1 to 3600 (default: 30)"},
         {"per-address", "N",
          "online games, and streams, that one address may hold (default: 200)"},
         {"sync-quota", "KIB", "the room for one player's documents (default and most: 65536)"},
         {"sync-space", "MIB", "the room for all players' documents (default: 4096)"},
         {"metrics", NULL, "answer /metrics, for Prometheus"},
         {"proof", "FILE",
          "offer a bot that cannot lose, from this proof that the start is a draw"},
         FOLDER_OPTION},
    .example = "fanorona serve --port 8080",
    .run = run_serve,
};
