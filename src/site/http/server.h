// The HTTP server. It runs on the calling thread until SIGINT or SIGTERM.
#pragma once

#include "bot/bot.h"
#include "http/connections.h"
#include "http/listener.h"

typedef struct {
    const char *host;
    int port;             // 0 for any free one
    const char *database; // NULL for the one in the data folder
    ConnectionRules connections;
    int address_share;       // of unfinished games, and of streams
    int quota_kib;           // for a player's documents
    int sync_space_mib;      // for everyone's
    const char *host_secret; // NULL for none
    bool is_secret_drawn;    // at random, and not chosen by a person
    ProofFiles proof_files;  // for the proved master, if there is to be one
    bool has_metrics;
    bool is_classroom;
} ServerOptions;

typedef struct Server Server;

// Starts listening. NULL on failure.
Server *server_open(const ServerOptions *options, Error *error);

const Listener *server_listener(const Server *server);

void server_run(Server *server);
void server_close(Server *server);
