#include "library/bridge.h"
#include "match/match.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

typedef struct Host Host;

typedef struct {
    const fanorona_player *player;
    Host *host;
} Seat;

// Stands between a match and the caller's functions.
struct Host {
    const fanorona_match *terms;
    Seat seats[2];
    atomic_bool stopped;
    atomic_bool out_of_memory;
};

static bool goes_on(void *context) {
    Host *host = context;
    if (host->terms->goes_on && !host->stopped && !host->terms->goes_on(host->terms->context))
        host->stopped = true;
    return !host->stopped;
}

static void hear(const char *remark, void *context) {
    const Host *host = context;
    if (host->terms->hear)
        host->terms->hear(remark, host->terms->context);
}

static void take_game(Record *record, void *context) {
    Host *host = context;
    if (!host->terms->take || host->stopped)
        return;
    fanorona_game *game = malloc(sizeof *game);
    if (!game) {
        host->stopped = host->out_of_memory = true;
        return;
    }
    game->record = *record;
    *record = (Record){0};
    if (!host->terms->take(game, host->terms->context))
        host->stopped = true;
}

static bool choose_turn(const Record *record, Turn *turn, void *context, Error *cause) {
    const Seat *seat = context;
    const Game *game = &record->game;
    fanorona_text chosen = {""};
    if (!seat->player->choose(&(fanorona_game){*record}, &chosen, seat->player->context))
        seat->host->stopped = true;
    chosen.text[sizeof chosen.text - 1] = '\0';
    return turn_read(game->rules, game_position(game), chosen.text, turn, cause) ||
           FAIL_AT(cause, "an illegal turn");
}

static bool read_options(const char *const *options, Text *lines, Error *cause) {
    for (; options && options[0]; options += 2) {
        const char *name = options[0];
        const char *value = options[1];
        if (!*name || !value || strpbrk(name, "\r\n") || strpbrk(value, "\r\n"))
            return FAIL(cause, "an option has a name and a value, of one line each: '%.40s'", name);
        text_printf(lines, "setoption name %s value %s\n", name, value);
        if (lines->length > 2 * (size_t)MAX_COMMAND)
            return FAIL(cause, "its options take more than %d bytes to send", 2 * MAX_COMMAND);
    }
    return !lines->failed || FAIL(cause, OUT_OF_MEMORY);
}

static bool read_pace(const fanorona_player *player, Pace *pace, Error *cause) {
    *pace = (Pace){player->turn_ms, player->clock_ms, player->increment_ms};
    return check_milliseconds(pace->turn_ms, cause) && check_milliseconds(pace->clock_ms, cause) &&
           check_milliseconds(pace->increment_ms, cause) &&
           ((pace->turn_ms ? !pace->clock_ms && !pace->increment_ms : pace->clock_ms > 0) ||
            FAIL(cause, "a program has either a time for each turn, or a clock"));
}

static bool read_entrant(Seat *seat, Entrant *entrant, Error *cause) {
    const fanorona_player *player = seat->player;
    *entrant =
        (Entrant){player->name, .choose = player->choose ? choose_turn : NULL, .context = seat};
    if (strlen(player->name) > MAX_COMMAND)
        return FAIL(cause, "a name or a command is at most %d bytes", MAX_COMMAND);
    return player->choose || (read_pace(player, &entrant->pace, cause) &&
                              read_options(player->options, &entrant->options, cause));
}

static bool read_match(Host *host, Match *match, Error *cause) {
    const fanorona_match *terms = host->terms;
    for (int i = 0; i < 2; i++) {
        host->seats[i] = (Seat){&terms->players[i], host};
        if (!read_entrant(&host->seats[i], &match->entrants[i], cause))
            return FAIL_AT(cause, "%c", 'A' + i);
    }
    if (match->games % 2 != 0)
        return FAIL(cause,
                    "the number of games is even, as each opening is played with both colours");
    if (match->sprt && !sprt_is_sound(*match->sprt))
        return FAIL(cause, "an SPRT is two leads in Elo within %d of zero, the lower first",
                    MAX_SPRT_ELO);
    const Rules *rules = NULL;
    return check_range("the number of games", match->games, 0, MAX_MATCH_GAMES, cause) &&
           check_range("the concurrency", match->concurrency, 1, MAX_THREADS, cause) &&
           check_milliseconds(match->grace_ms, cause) && rules_read(terms->rules, &rules, cause) &&
           (openings_named(&match->openings, rules, terms->openings, cause) ||
            FAIL_AT(cause, "the opening"));
}

static fanorona_match_result public_result(const Match *match, const MatchResult *result) {
    const Tally *tally = &result->tally;
    Estimate score = tally_estimate(tally);
    return (fanorona_match_result){
        .wins = tally->games[2],
        .draws = tally->games[1],
        .losses = tally->games[0],
        .score = score.share,
        .interval = {score.low, score.high},
        .elo = elo_of(score.share),
        .forfeits = {result->forfeits[0], result->forfeits[1]},
        .sprt = match->sprt ? finding_name(sprt_verdict(*match->sprt, tally)) : NULL,
    };
}

bool fanorona_play_match(const fanorona_match *match, fanorona_match_result *result,
                         fanorona_error *error) {
    Host host = {.terms = match};
    Sprt sprt = {match->sprt[0], match->sprt[1]};
    Match own = {.games = match->games,
                 .concurrency = match->concurrency,
                 .grace_ms = match->grace_ms,
                 .sprt = sprt.lower_elo != 0 || sprt.upper_elo != 0 ? &sprt : NULL,
                 .records = match->records,
                 .audience = {goes_on, hear, .take_game = take_game, .context = &host}};
    MatchResult played;
    Error cause;
    bool done = read_match(&host, &own, &cause) && match_play(&own, &played, &cause) &&
                audience_stays(&own.audience, &cause);
    if (done)
        *result = public_result(&own, &played);
    if (host.out_of_memory)
        error_set(&cause, OUT_OF_MEMORY);
    match_free(&own);
    return report(done, &cause, error);
}
