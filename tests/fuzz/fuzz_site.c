// Each line is a request to one of the server's own routes, so a new route is fuzzed with the rest:
//
//     1 games/@0/join {"name":"Rabe"}     a digit for the token or key, a path, and a body
//     1 rankings ?{"rules":"dimy"}        a GET, with or without a query
//     5 pulse                             5 x 5 x 5 seconds pass, and the server sees to it
//
// Ids and codes are random, so @0 to @9 stand for the ids of what has been made, in order. Letters
// stand for the latest of each thing that `remember` lists.
#include "accounts/deletion.h"
#include "accounts/limits.h"
#include "bot/bot.h"
#include "classes/dissolution.h"
#include "fuzz.h"
#include "hall/lists.h"
#include "hall/runs.h"
#include "http/routes.h"
#include "matchmaking/matchmaker.h"
#include "matchmaking/roll_call.h"
#include "matchmaking/seek_limits.h"
#include "online/attendance.h"
#include "online/shares.h"
#include "online/upkeep.h"
#include "store/fields.h"
#include "store/formats.h"
#include "store/transaction.h"
#include "sync/space.h"
#include "sync/sync.h"

enum { MOST_IDS = 10 };

typedef struct {
    Site site;
    ListCache hall_lists;
    AccountLimits account_limits;
    Batch batch;
    json_t *stand_ins; // by the letter after the @
    int ids;
} World;

static void fill_in(const World *world, const char *line, Text *filled) {
    for (; *line; line++) {
        const json_t *value = *line == '@' ? json_object_getn(world->stand_ins, line + 1, 1) : NULL;
        if (value)
            text_append(filled, json_string_value(value));
        else
            text_append_bytes(filled, line, 1);
        line += value != NULL;
    }
}

static void remember(World *world, const Reply *reply) {
    static const char *const FIELDS[][2] = {
        {"c", "code"}, {"u", "cursor"}, {"n", "next"}, {"n", "game"}, {"t", "tournament"}};
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        json_t *value = json_object_get(reply->json, FIELDS[i][1]);
        if (json_is_string(value))
            json_object_set(world->stand_ins, FIELDS[i][0], value);
    }
    // Each is a field of the first or the second in a list.
    static const struct {
        const char *letter;
        const char *list;
        size_t place;
        const char *field;
    } LISTED[] = {{"c", "cards", 0, "code"}, {"d", "cards", 1, "code"}, {"p", "pupils", 0, "id"},
                  {"q", "pupils", 1, "id"},  {"w", "work", 0, "id"},    {"n", "games", 0, "id"}};
    for (size_t i = 0; i < COUNT_OF(LISTED); i++) {
        json_t *item =
            json_array_get(json_object_get(reply->json, LISTED[i].list), LISTED[i].place);
        json_t *value = json_object_get(item, LISTED[i].field);
        if (json_is_string(value))
            json_object_set(world->stand_ins, LISTED[i].letter, value);
    }
    json_t *id = json_object_get(reply->json, "id");
    if (reply->has_created && json_is_string(id) && world->ids < MOST_IDS)
        json_object_set(world->stand_ins, (char[]){(char)('0' + world->ids++), '\0'}, id);
}

static Denial run_task(World *world, const Task *task, Call call, Reply *reply, Error *error) {
    if (task->lane == WRITES)
        return batch_add(&world->batch, task->handler, call, reply, error);
    call.store = world->batch.store;
    call.time = (LiveTime){world->batch.now_ms, true};
    int64_t written = store_rows_written(call.store);
    // A reader may release this early. The input's own rollback ends any that it leaves.
    RUN(call.store, "SAVEPOINT reading");
    Denial denial = task->handler(&call, reply, error);
    require(store_rows_written(call.store) == written);
    return store_check(call.store, error) ? denial : DENIED_STORE;
}

// No input may make a statement fail, damage what is stored, or leave the server with no answer.
static void run_tasks(World *world, const Task *task, Call call, bool answers) {
    Reply reply = {0};
    Error error;
    Denial denial = GRANTED;
    call.site = &world->site;
    for (; task->handler && !denial && !reply.is_complete; task++)
        denial = run_task(world, task, call, &reply, &error);
    require(denial != DENIED_STORE && denial != DENIED_BUSY &&
            (denial != DENIED_MISSING || strstr(error.message, "a stored") != error.message));
    if (denial)
        require_printable(error.message);
    else if (answers)
        require(reply.json || reply.text.length);
    if (!denial)
        remember(world, &reply);
    reply_free(&reply);
}

static void send_request(World *world, char sender, char *path) {
    char token[MIN_TOKEN_LENGTH + 1] = {0};
    memset(token, sender, MIN_TOKEN_LENGTH);
    char *text = path + strcspn(path, " ");
    if (*text)
        *text++ = '\0';
    bool posts = *text && *text != '?';
    char part[MAX_PATH_BYTES] = "";
    const Route *route = strlen(path) < MAX_PATH_BYTES ? route_find(path, part) : NULL;
    const Target *target = !route ? NULL : posts ? &route->post : &route->get;
    // Verifying a run is slow, and has the fuzzers of records and requests.
    if (!target || !target->tasks[0].handler || target->tasks[0].handler == hall_verify_run)
        return;
    text += *text == '?';
    json_t *given = NULL;
    Error error;
    if (*text && body_read(text, strlen(text), MAX_SYNC_JSON_VALUES, &given, &error))
        require_printable(error.message);
    else
        run_tasks(world, target->tasks,
                  (Call){.id = part, sender == '0' ? NULL : token, given, posts ? given : NULL},
                  !target->streams && !target->file_type);
    json_decref(given);
}

static void take_line(World *world, const char *line) {
    static const Task PULSE[] = {{WRITES, matchmaker_upkeep},
                                 {WRITES, classes_upkeep},
                                 {WRITES, accounts_upkeep},
                                 {WRITES, online_upkeep},
                                 {0}};
    world->batch.now_ms += 1000;
    if (strcmp(line + 1, " pulse") == 0) {
        int64_t edge = (unsigned char)(*line - '0');
        world->batch.now_ms += 1000 * edge * edge * edge;
        run_tasks(world, PULSE, (Call){0}, false);
    } else if (line[1]) {
        Text path = {0};
        text_append(&path, "/api/");
        fill_in(world, line + 2, &path);
        require(!path.failed);
        send_request(world, *line, path.data);
        text_free(&path);
    }
}

static void require_true_counts(Store *store) {
    require(!QUERY_INT(store, "SELECT 1 FROM sync_usage JOIN accounts USING (player)"
                              " WHERE NOT leaving AND used <> (SELECT total(bytes) FROM documents"
                              " WHERE documents.player = accounts.player) +"
                              " (SELECT total(bytes) FROM collections WHERE owner = player)"));
    require(
        !QUERY_INT(store, "SELECT used <> (SELECT total(used) FROM sync_usage) FROM sync_total"));
    require(!QUERY_INT(store, "SELECT 1 FROM games WHERE white = black"));
    require(!QUERY_INT(store, "SELECT 1 FROM pupils JOIN accounts USING (player) WHERE leaving"));
    require(!QUERY_INT(store, "SELECT 1 FROM work_done WHERE done > total"));
    require(store_check(store, &(Error){0}));
}

// Nothing is ever committed, so each input finds it empty.
static Store *scratch_store(void) {
    static Store *store;
    Error error;
    if (!store) {
        store = store_open(NULL, &error);
        require(secrets_start(&error) && store && format_upgrade(store, &error));
        store_script(store, "PRAGMA foreign_keys = ON");
        shares_start(store);
        seek_limits_start(store);
        space_start(store);
    }
    return store;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    World world = {.batch = {scratch_store(), .now_ms = 1}, .stand_ins = json_object()};
    world.site =
        (Site){.attendance = attendance_open(1),
               .hall_lists = &world.hall_lists,
               .account_limits = &world.account_limits,
               .roll_call = roll_call_open(),
               .address_share = USUAL_ADDRESS_SHARE,
               .quota_bytes = 300,
               .sync_space_bytes = 500,
               .timeline = 7,
               // It is offered, but never plays: no request leads to its proof.
               .proved_master = proved_master_open((ProofFiles){.proof = "."}, &(Error){0}),
               .proved_rules = &DIMY_RULES};
    store_script(world.batch.store, "BEGIN");
    run_tasks(&world, (const Task[]){{WRITES, master_enrol}, {0}}, (Call){0}, false);
    char *text = input_string(data, size);
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        take_line(&world, line);
    free(text);
    require_true_counts(world.batch.store);
    store_script(world.batch.store, "ROLLBACK");
    json_decref(world.stand_ins);
    list_cache_free(&world.hall_lists);
    proved_master_close(world.site.proved_master);
    roll_call_close(world.site.roll_call);
    attendance_close(world.site.attendance);
    return 0;
}
