// How the host's commands use the site's database. Each is safe while the server runs.
#pragma once

#include "cli/command.h"
#include "store/database.h"
#include "store/handler.h"

// That of --db. Close it whatever this returns.
bool open_database(const Arguments *arguments, Purpose purpose, Database *database, Error *error);

// Changes nothing, whatever format the file has.
Denial read_database(const Arguments *arguments, Handler *handler, Call call, Reply *reply,
                     Error *error);

// Runs `prepare`, which only reads and may be NULL, and then `change`. A file of an older format is
// upgraded only if the change succeeds on a copy. Gives the exit status.
int change_database(const Arguments *arguments, Handler *prepare, Handler *change, Call call);
