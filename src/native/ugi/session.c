#include "ugi/session.h"

#include "endgame_files/tablebase.h"
#include "system/system.h"
#include "ugi/inbox.h"
#include "ugi/proof_option.h"
#include "ugi/settings.h"
#include "ugi/thinker.h"

#include <string.h>

enum { WATCH_MS = 2 };

typedef struct {
    const char *name;
    FILE *out;
    Settings settings;
    Game game;
    Thinker thinker;
    Inbox inbox;
    Tablebase *tablebase; // NULL until it is needed
    ProofOption proof;
    bool quitting;
} Session;

static bool introduce(Session *session, Words *words, Error *error) {
    (void)words;
    Text options = {0};
    settings_describe(&options);
    say(session->out, "id name %s\nid author the Fanorona project\n%sugiok", session->name,
        text_string(&options));
    bool whole = !options.failed || FAIL(error, OUT_OF_MEMORY);
    text_free(&options);
    return whole;
}

static void complain(const Error *error, void *context) {
    say(context, "info string %s", error->message);
}

// NULL if there is none. The caller frees `usual`.
static const char *tables_folder(const Session *session, Text *usual) {
    const char *named = session->settings.tables;
    if (strcmp(named, USUAL_TABLES) == 0)
        return tablebase_usual_folder(usual, &(Error){0}) ? usual->data : NULL;
    return strcmp(named, NO_TABLES) == 0 ? NULL : named;
}

// This takes a moment, so it waits until the options are known.
static void open_tables(Session *session) {
    if (session->tablebase || session->thinker.started ||
        session->settings.rules->points != FULL_BOARD ||
        strcmp(session->settings.tables, NO_TABLES) == 0)
        return;
    Text usual = {0};
    session->tablebase = tablebase_open(tables_folder(session, &usual), complain, session->out);
    text_free(&usual);
    if (!session->tablebase)
        complain(&(Error){.message = "there is not enough memory for the tables"}, session->out);
}

// This may take seconds, so it waits too.
static void open_proof(Session *session) {
    if (thinker_is_busy(&session->thinker) || !proof_option_is_due(&session->proof))
        return;
    Text usual = {0};
    proof_option_open(&session->proof, &session->settings, tables_folder(session, &usual),
                      session->out);
    text_free(&usual);
}

static void close_tables(Session *session) {
    master_use_tables(session->thinker.master, NULL);
    session->thinker.tables = NULL;
    tablebase_close(session->tablebase);
    session->tablebase = NULL;
}

static bool confirm_ready(Session *session, Words *words, Error *error) {
    (void)words, (void)error;
    open_proof(session);
    open_tables(session);
    if (!session->thinker.started && session->tablebase)
        session->thinker.tables = tablebase_tables(session->tablebase, session->settings.rules);
    if (!session->thinker.started)
        master_prepare(session->thinker.master);
    say(session->out, "readyok");
    return true;
}

// Input is still watched during the wait, so that a `stop` sent after this line is not stuck behind
// it.
static bool wait_until_idle(Session *session, Error *error) {
    if (session->thinker.started && session->thinker.request.infinite)
        return FAIL(error, "send 'stop' first");
    while (thinker_is_busy(&session->thinker) && !inbox_holds_stop(&session->inbox))
        inbox_wait(&session->inbox, WATCH_MS);
    thinker_stop(&session->thinker);
    return true;
}

static void start_game(Session *session) {
    game_free(&session->game);
    session->game = game_start(session->settings.rules, &session->settings.rules->start);
}

static bool new_game(Session *session, Words *words, Error *error) {
    (void)words;
    if (!wait_until_idle(session, error))
        return false;
    master_forget(session->thinker.master);
    start_game(session);
    return true;
}

// The new master is made before the old is freed, so that a failure changes nothing. It takes up
// its memory only when first used.
static bool apply(Session *session, const Settings *settings, Error *error) {
    Settings old = session->settings;
    bool had_strategist = session->proof.strategist;
    bool new_proof = settings->times_proof_set != old.times_proof_set;
    if (new_proof && !proof_option_set(&session->proof, settings->proof, error))
        return false;
    if (settings->hash_mb != old.hash_mb || settings->threads != old.threads) {
        Master *master = master_create((size_t)settings->hash_mb << 20, settings->threads);
        if (!master)
            return FAIL(error, "there is not enough memory for %d MB of hash", settings->hash_mb);
        master_free(session->thinker.master);
        session->thinker.master = master;
        old.learned = true;
    }
    bool other_tables = strcmp(settings->tables, old.tables) != 0;
    if (other_tables)
        close_tables(session);
    if (other_tables ||
        (settings->times_tables_set != old.times_tables_set &&
         !proof_option_is_sound(&session->proof)) ||
        settings->rules != old.rules)
        proof_option_reset(&session->proof);
    // The master may still have the tables of a strategist that is closed.
    if (had_strategist && !session->proof.strategist)
        master_use_tables(session->thinker.master, NULL);
    if (settings->learned && !old.learned)
        master_use_shipped_networks(session->thinker.master);
    if (!settings->learned && old.learned)
        master_use_network(session->thinker.master, NULL);
    session->settings = *settings;
    session->thinker.level = settings->level;
    if (settings->rules != old.rules)
        start_game(session);
    return true;
}

static bool set_option(Session *session, Words *words, Error *error) {
    Settings settings = session->settings;
    return settings_change(&settings, words, error) && wait_until_idle(session, error) &&
           apply(session, &settings, error);
}

static bool set_position(Session *session, Words *words, Error *error) {
    return position_request(words, &session->game, error);
}

static bool go(Session *session, Words *words, Error *error) {
    const Game *game = &session->game;
    GoRequest request;
    if (!go_request(words, game_position(game)->side, session->settings.overhead_ms, &request,
                    error) ||
        !wait_until_idle(session, error))
        return false;
    request.limits.lines = session->settings.lines;
    // Only a search for a turn to play uses the book. Any other is asked for its own result.
    bool playing = request.limits.hurry && request.limits.lines == 1;
    request.limits.hurry = playing;
    double asked_ms = monotonic_ms();
    open_proof(session);
    Thinker *thinker = &session->thinker;
    thinker->strategist = session->proof.strategist;
    thinker->uses_book = playing && session->settings.book && session->settings.level == 0;
    if (session->proof.rules && !thinker->strategist && game->outcome.result == UNFINISHED)
        say(session->out, UNPROVED "%s", session->proof.lack.message);
    if (!thinker->strategist && thinker_answer_from_book(thinker, game))
        return true;
    open_tables(session);
    if (session->tablebase)
        thinker->tables = tablebase_tables_at_hand(session->tablebase, game);
    go_request_spend(&request, monotonic_ms() - asked_ms);
    return thinker_start(thinker, game, &request, error);
}

static bool stop(Session *session, Words *words, Error *error) {
    (void)words, (void)error;
    thinker_stop(&session->thinker);
    return true;
}

static bool quit(Session *session, Words *words, Error *error) {
    session->quitting = true;
    return stop(session, words, error);
}

static bool query(Session *session, Words *words, Error *error) {
    static const char *const RESULTS[] = {
        [UNFINISHED] = "none", [WHITE_WINS] = "p1win", [BLACK_WINS] = "p2win", [DRAWN] = "draw"};
    const char *question = words_until(words, "");
    Result result = session->game.outcome.result;
    const char *answer = NULL;
    if (strcmp(question, "p1turn") == 0)
        answer = game_position(&session->game)->side == WHITE ? "true" : "false";
    else if (strcmp(question, "gameover") == 0)
        answer = result != UNFINISHED ? "true" : "false";
    else if (strcmp(question, "result") == 0)
        answer = RESULTS[result];
    else
        return FAIL(error, "expected p1turn, gameover or result, not '%.40s'", question);
    say(session->out, "response %s", answer);
    return true;
}

static bool obey(Session *session, Words *words, Error *error) {
    static const struct {
        const char *name;
        bool (*run)(Session *session, Words *words, Error *error);
        bool takes_words;
    } COMMANDS[] = {{"ugi", introduce, false},
                    {"isready", confirm_ready, false},
                    {"uginewgame", new_game, false},
                    {"setoption", set_option, true},
                    {"position", set_position, true},
                    {"go", go, true},
                    {"stop", stop, false},
                    {"quit", quit, false},
                    {"query", query, true}};
    const char *name = words_next(words);
    for (size_t i = 0; name && i < COUNT_OF(COMMANDS); i++)
        if (strcmp(name, COMMANDS[i].name) == 0)
            return ((COMMANDS[i].takes_words || words_end(words, error)) &&
                    COMMANDS[i].run(session, words, error)) ||
                   FAIL_AT(error, "%s", name);
    return !name || FAIL(error, "unknown command '%.40s'", name);
}

static bool obey_line(Session *session, Text *line, Error *error) {
    if (line->failed)
        return FAIL(error, OUT_OF_MEMORY);
    if (line->length > MAX_UGI_LINE)
        return FAIL(error, "the line is longer than %d MiB", MAX_UGI_LINE >> 20);
    if (strlen(text_string(line)) != line->length)
        return FAIL(error, "the line holds a NUL byte");
    return line->length == 0 || obey(session, &(Words){line->data}, error);
}

// The sender of a `go` waits for a `bestmove`, even if it is refused. Answers keep their order, so
// a search that will end by itself gives its own first.
static void answer_line(Session *session, Text *line, Error *error) {
    bool is_go = line_begins_with(text_string(line), "go");
    bool is_query = line_begins_with(text_string(line), "query");
    if (obey_line(session, line, error))
        return;
    if (is_go)
        wait_until_idle(session, &(Error){0});
    complain(error, session->out);
    if (is_go || is_query)
        say(session->out, "%s", is_go ? "bestmove none" : "response unknown");
}

bool ugi_serve(int in, FILE *out, const char *name, uint64_t seed, Error *error) {
    Session session = {.name = name, .out = out, .thinker = THINKER(out), .inbox.descriptor = in};
    session.thinker.rng.state = seed;
    Settings settings = settings_default();
    if (!apply(&session, &settings, error))
        return false;
    Text line = {0};
    while (!session.quitting && inbox_take(&session.inbox, &line))
        answer_line(&session, &line, error);
    if (!wait_until_idle(&session, error))
        thinker_stop(&session.thinker);
    text_free(&line);
    text_free(&session.inbox.unread);
    game_free(&session.game);
    master_free(session.thinker.master);
    tablebase_close(session.tablebase);
    proof_option_reset(&session.proof);
    return true;
}
