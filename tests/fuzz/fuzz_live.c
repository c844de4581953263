// Each line is a request to a new game and a new club: a letter for the operation, a digit for the
// token, and a body. The same body is also read as a stored game and a stored club.
#include "fuzz.h"
#include "online/club_json.h"
#include "online/clubs.h"
#include "online/game_json.h"
#include "online/games.h"
#include "store/database.h"

#include <unistd.h>

static Operation *const OPERATIONS[] = {games_create, games_join,   games_play,      games_act,
                                        games_show,   games_list,   clubs_create,    clubs_join,
                                        clubs_act,    clubs_record, clubs_standings, clubs_show};
enum { FIRST_OF_CLUBS = 6 };

static Presence nobody_here(void *context, const Id *game) {
    (void)context;
    (void)game;
    return (Presence){.away_ms = {LEFT_AFTER_MS, LEFT_AFTER_MS}};
}

static void ignore_player(void *context, const Id *game, Side side) {
    (void)context;
    (void)game;
    (void)side;
}

static void ignore_change(void *context, const Id *id, bool urgent) {
    (void)context;
    (void)id;
    (void)urgent;
}

static void read_as_stored(json_t *body) {
    LiveGame game;
    Error error;
    if (game_restore(body, &game, &error))
        json_decref(game_state(&game, &(Presence){0}, 1));
    live_game_free(&game);
    Club *club = calloc(1, sizeof *club);
    if (club && club_restore(body, club, &error))
        json_decref(club_state(club));
    free(club);
}

// `ids` are those of the latest game and club.
static void send_line(Live *live, const char *line, Id ids[2]) {
    size_t which = (unsigned char)(line[0] - 'a') % COUNT_OF(OPERATIONS);
    char token[MIN_TOKEN_LENGTH + 1] = {0};
    memset(token, line[1], MIN_TOKEN_LENGTH);
    json_t *body = NULL;
    Reply reply = {0};
    Error error;
    Id *id = &ids[which >= FIRST_OF_CLUBS];
    Denial denial = body_read(line + 2, strlen(line + 2), &body, &error);
    if (!denial) {
        read_as_stored(body);
        Call call = {token, body, json_string_value(json_object_get(body, "ids")), .id = *id};
        denial = live_call(live, OPERATIONS[which], &call, &reply, &error);
    }
    require(denial != DENIED_STORE &&
            (denial != DENIED_MISSING || !strstr(error.message, "damaged")));
    if (denial)
        require_printable(error.message);
    else if (which % FIRST_OF_CLUBS == 0)
        *id = id_of(json_string_value(json_object_get(reply.json, "id")));
    json_decref(reply.json);
    text_free(&reply.file);
    json_decref(body);
}

static char path[] = "/tmp/fanorona-fuzz-XXXXXX";
static sqlite3 *scratch;

static void remove_scratch(void) {
    sqlite3_close(scratch);
    unlink(path);
}

// Nothing is ever committed, so each input finds it empty.
static sqlite3 *scratch_database(void) {
    if (!scratch) {
        close(mkstemp(path));
        scratch = database_open(path, true, &(Error){0});
        require(scratch != NULL && atexit(remove_scratch) == 0);
    }
    return scratch;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    require(secrets_start(&error));
    Live live = {live_store_open(database_connect(scratch_database(), &error), &error),
                 {nobody_here, ignore_player, ignore_change, NULL},
                 USUAL_ADDRESS_SHARE,
                 1};
    require(live.store != NULL);
    char *text = input_string(data, size);
    Id ids[2] = {0};
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        live.now_ms += 1000;
        if (line[1])
            send_line(&live, line, ids);
    }
    free(text);
    live_store_close(live.store);
    return 0;
}
