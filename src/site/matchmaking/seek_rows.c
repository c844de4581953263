#include "matchmaking/seek_rows.h"

#include "notation/game_text.h"

#define SEEKER_COLUMNS                                                                             \
    "seeks.id, player, last_opponent, seeks.since, rating, white_lead, last_colour, seeks.bot, "   \
    "takes_bots"

#define SELECT_SEEK                                                                                \
    "SELECT " SEEKER_COLUMNS ", seeks.number, seeks.rules, seeks.seconds, seeks.increment,"        \
    " seeks.rated, games.id AS game, black IS player AS plays_black,"                              \
    " stage = 1 AND NOT hidden AND played <= (black IS player) AS awaits_player"                   \
    " FROM seeks JOIN seekers USING (player)"                                                      \
    " LEFT JOIN games ON games.number = game"

#define SELECT_NEIGHBOURS                                                                          \
    "SELECT " SEEKER_COLUMNS " FROM seeks INDEXED BY seeks_by_pool JOIN seekers USING (player)"    \
    " WHERE game IS NULL AND (rules, seconds, increment, rated, bot, takes_bots) ="                \
    " (?1, ?2, ?3, ?4, ?5, ?6) AND player != ?8"

static Seeker seeker_in(const Call *call, SqlRow *row) {
    return (Seeker){
        .player = row_int64(row, "player"),
        .last_opponent = row_int64(row, "last_opponent"),
        .waited_ms = call->time.now_ms - row_int64(row, "since"),
        .rating = row_int(row, "rating"),
        .colours = {row_int(row, "white_lead"), row_int(row, "last_colour")},
        .is_bot = row_int(row, "bot"),
        .takes_bots = row_int(row, "takes_bots"),
    };
}

Terms seek_terms_in(SqlRow *row) {
    Terms terms = {.control = time_control_in(row), .is_rated = row_int(row, "rated")};
    if (!rules_read(row_text(row, "rules"), &terms.rules, &(Error){0}))
        terms.rules = &TRADITIONAL_RULES;
    return terms;
}

static Seek seek_in(const Call *call, SqlRow *row) {
    return (Seek){
        .number = row_int64(row, "number"),
        .id = id_of(row_text(row, "id")),
        .terms = seek_terms_in(row),
        .seeker = seeker_in(call, row),
        .game = id_of(row_text(row, "game")),
        .side = row_int(row, "plays_black") ? BLACK : WHITE,
        .awaits_player = row_int(row, "awaits_player"),
    };
}

Seek seek_with_id(const Call *call, const Id *id) {
    return seek_in(call,
                   QUERY(call->store, SELECT_SEEK " WHERE seeks.id = ?1", sql_text(id->text)));
}

Seek seek_of_player(const Call *call, int64_t player) {
    return seek_in(call, QUERY(call->store, SELECT_SEEK " WHERE player = ?1", sql_int(player)));
}

Seek seek_after(const Call *call, int64_t number) {
    return seek_in(call, QUERY(call->store,
                               SELECT_SEEK " WHERE game IS NULL AND seeks.number > ?1"
                                           " ORDER BY seeks.number LIMIT 1",
                               sql_int(number)));
}

static SqlRow *nearest(Store *store, const Seek *seek, const Seeker *kind, bool upwards) {
    const Terms *terms = &seek->terms;
    return QUERY(store,
                 upwards ? SELECT_NEIGHBOURS " AND rating >= ?7 ORDER BY rating, number LIMIT ?9"
                         : SELECT_NEIGHBOURS " AND rating < ?7 ORDER BY rating DESC LIMIT ?9",
                 sql_text(terms->rules->name), sql_int(terms->control.start_ms / 1000),
                 sql_int(terms->control.increment_ms / 1000), sql_int(terms->is_rated),
                 sql_int(kind->is_bot), sql_int(kind->takes_bots), sql_int(seek->seeker.rating),
                 sql_int(seek->seeker.player), sql_int(NEIGHBOURS_EACH_WAY));
}

static int append_present(const Call *call, SqlRow *row, Seeker *seekers, int count) {
    for (; row; row = row_next(row)) {
        Id id = id_of(row_text(row, "id"));
        if (seek_silence_ms(call, &id) < SEEKER_QUIET_MS)
            seekers[count++] = seeker_in(call, row);
    }
    return count;
}

// Each kind is looked for by itself, so that a crowd of idle bots hides no person.
int seek_neighbours(const Call *call, const Seek *seek, Seeker neighbours[MAX_NEIGHBOURS]) {
    static const Seeker KINDS[] = {
        {0}, {.takes_bots = true}, {.is_bot = true}, {.is_bot = true, .takes_bots = true}};
    int count = 0;
    for (const Seeker *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        if (!kinds_may_meet(&seek->seeker, kind))
            continue;
        count = append_present(call, nearest(call->store, seek, kind, true), neighbours, count);
        count = append_present(call, nearest(call->store, seek, kind, false), neighbours, count);
    }
    return count;
}

Seek seek_add(const Call *call, const Account *account, Terms terms, int rating) {
    Id id = id_draw();
    SqlValue player = sql_int(account->player);
    RUN(call->store, "INSERT OR IGNORE INTO seekers (player) VALUES (?1)", player);
    RUN(call->store, "DELETE FROM seeks WHERE player = ?1", player);
    RUN(call->store,
        "INSERT INTO seeks (id, player, rules, seconds, increment, rated, bot, takes_bots, rating,"
        " since) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, 0, ?8, ?9)",
        sql_text(id.text), player, sql_text(terms.rules->name),
        sql_int(terms.control.start_ms / 1000), sql_int(terms.control.increment_ms / 1000),
        sql_int(terms.is_rated), sql_int(account->is_bot), sql_int(rating),
        sql_int(call->time.now_ms));
    return seek_with_id(call, &id);
}

void seek_set_takes_bots(Store *store, Seek *seek, bool takes_bots) {
    seek->seeker.takes_bots = takes_bots;
    RUN(store, "UPDATE seeks SET takes_bots = ?2 WHERE number = ?1 AND takes_bots != ?2",
        sql_int(seek->number), sql_int(takes_bots));
}

void seek_delete(Store *store, const Seek *seek) {
    RUN(store, "DELETE FROM seeks WHERE number = ?1", sql_int(seek->number));
}

void seek_store_game(const Call *call, const Seek *seek) {
    ColourRecord colours = colours_after(seek->seeker.colours, seek->side);
    SqlValue player = sql_int(seek->seeker.player);
    SqlValue game = sql_text(seek->game.text);
    RUN(call->store,
        "UPDATE seeks SET game = (SELECT number FROM games WHERE id = ?2), since = ?3"
        " WHERE player = ?1",
        player, game, sql_int(call->time.now_ms));
    RUN(call->store,
        "UPDATE seekers SET white_lead = ?3, last_colour = ?4, last_opponent ="
        " (SELECT player FROM games JOIN accounts ON player = iif(white = ?1, black, white)"
        " WHERE games.id = ?2) WHERE player = ?1",
        player, game, sql_int(colours.lead), sql_int(colours.last));
}

// Attendance keeps two times for a game, one for each side. A seek uses them for these.
static const Side LAST_WORD = WHITE;
static const Side LAST_PAUSE = BLACK;

static Presence presence_at(const Call *call, const Id *seek) {
    return attendance_of(call->site->attendance, seek, call->time.now_ms);
}

void seek_note_heard(const Call *call, const Id *seek) {
    attendance_note(call->site->attendance, seek, LAST_WORD, 0, call->time.now_ms);
}

void seek_note_polled(const Call *call, const Id *seek) {
    Presence presence = presence_at(call, seek);
    if (!was_there_within(&presence, LAST_PAUSE, CROSSING_MS))
        seek_note_heard(call, seek);
}

void seek_note_paused(const Call *call, const Id *seek) {
    attendance_note(call->site->attendance, seek, LAST_PAUSE, 0, call->time.now_ms);
    attendance_note_gone(call->site->attendance, seek, LAST_WORD);
}

int64_t seek_silence_ms(const Call *call, const Id *seek) {
    Presence presence = presence_at(call, seek);
    return presence.was_heard[LAST_WORD] ? presence.away_ms[LAST_WORD] : NEVER;
}

// After a restart, each seek has the whole time again.
bool seek_has_lapsed(const Call *call, const Seek *seek) {
    return !seek->game.text[0] && presence_at(call, &seek->id).away_ms[LAST_WORD] >= SEEK_LAPSE_MS;
}
