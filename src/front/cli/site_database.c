#include "cli/site_database.h"

#include "store/transaction.h"

#include <stdio.h>

// A busy server holds the write lock most of the time.
enum { COMMAND_PATIENCE_MS = 5000 };

static void tell(const char *message) {
    Error printable;
    error_set(&printable, "%s", message);
    fprintf(stderr, "%s\n", printable.message);
}

bool open_database(const Arguments *arguments, Purpose purpose, Database *database, Error *error) {
    return database_open(database, option_value(arguments, "db"), purpose, tell, error);
}

Denial read_database(const Arguments *arguments, Handler *handler, Call call, Reply *reply,
                     Error *error) {
    Database database;
    Denial denial = DENIED_STORE;
    if (open_database(arguments, TO_READ, &database, error)) {
        call.store = database.store;
        denial = transaction_read(handler, call, reply, error);
    }
    database_close(&database);
    return denial;
}

static Denial change_in(Store *store, Handler *prepare, Handler *change, Call call, Error *error) {
    Reply reply = {0};
    call.store = store;
    store_set_patience(store, COMMAND_PATIENCE_MS);
    Denial denial = prepare ? transaction_read(prepare, call, &reply, error) : GRANTED;
    if (!denial)
        denial = transaction_write(change, call, &reply, error);
    reply_free(&reply);
    return denial;
}

int change_database(const Arguments *arguments, Handler *prepare, Handler *change, Call call) {
    Database database;
    Error error;
    Denial denial = open_database(arguments, TO_READ, &database, &error) ? GRANTED : DENIED_STORE;
    if (!denial && database.is_scratch)
        denial = change_in(database.store, prepare, change, call, &error);
    database_close(&database);
    if (!denial)
        denial = open_database(arguments, TO_CHANGE, &database, &error)
                     ? change_in(database.store, prepare, change, call, &error)
                     : DENIED_STORE;
    database_close(&database);
    return !denial ? 0 : denial == DENIED_MALFORMED ? misuse(arguments, &error) : refuse(&error);
}
