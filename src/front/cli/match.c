#include "match/match.h"
#include "cli/command.h"
#include "system/progress.h"
#include "system/system.h"
#include "ugi/requests.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_milliseconds(const char **text, int *milliseconds) {
    size_t length = strspn(*text, "0123456789");
    uint64_t number = 0;
    bool read = number_read(*text, length, MAX_THINKING_MS, &number);
    *milliseconds = (int)number;
    *text += length;
    return read;
}

static bool read_pace(const char **text, bool clock, Pace *pace) {
    *pace = (Pace){0};
    if (!read_milliseconds(text, clock ? &pace->clock_ms : &pace->turn_ms) ||
        pace->clock_ms + pace->turn_ms == 0)
        return false;
    if (!clock || **text != '+')
        return true;
    ++*text;
    return read_milliseconds(text, &pace->increment_ms);
}

static bool option_paces(const Arguments *arguments, Entrant entrants[2], Error *error) {
    const char *clock = option_value(arguments, "clock");
    const char *turn = option_value(arguments, "movetime");
    if (clock && turn)
        return FAIL(error, "give --clock or --movetime, not both");
    const char *whole = clock ? clock : turn ? turn : "50";
    const char *text = whole;
    bool read = read_pace(&text, clock, &entrants[0].pace);
    entrants[1].pace = entrants[0].pace;
    if (read && *text == ',') {
        text++;
        read = read_pace(&text, clock, &entrants[1].pace);
    }
    return (read && !*text) ||
           FAIL(error, "%s, or one for each program with a comma between, not '%.40s'",
                clock ? "--clock is MS or MS+MS" : "--movetime is a number of milliseconds", whole);
}

static bool option_settings(const Arguments *arguments, const char *name, Text *lines,
                            Error *error) {
    const char *text = option_value(arguments, name);
    if (text && strlen(text) > MAX_COMMAND)
        return FAIL(error, "--%s is longer than %d bytes", name, MAX_COMMAND);
    while (text && *text) {
        int key = (int)strcspn(text, "=,\n");
        int both = (int)strcspn(text, ",\n");
        if (key == 0 || text[key] != '=')
            return FAIL(error, "--%s takes NAME=VALUE,NAME=VALUE, not '%.40s'", name, text);
        text_printf(lines, "setoption name %.*s value %.*s\n", key, text, both - key - 1,
                    text + key + 1);
        text += both + (text[both] != '\0');
    }
    return !lines->failed || FAIL(error, OUT_OF_MEMORY);
}

static bool option_sprt(const Arguments *arguments, Sprt *sprt, Error *error) {
    const char *text = option_value(arguments, "sprt");
    if (!text)
        return true;
    char *comma = NULL;
    char *end = NULL;
    sprt->lower_elo = strtod(text, &comma);
    if (comma != text && *comma == ',')
        sprt->upper_elo = strtod(comma + 1, &end);
    return (end && end != comma + 1 && !*end && sprt_is_sound(*sprt)) ||
           FAIL(error, "--sprt is two leads in Elo within %d of zero, the lower first, not '%.40s'",
                MAX_SPRT_ELO, text);
}

static bool option_openings(const Arguments *arguments, const Rules *rules, Openings *openings,
                            Error *error) {
    const char *name = option_value(arguments, "opening");
    return openings_named(openings, rules, name ? name : "2", error) || FAIL_AT(error, "--opening");
}

static bool read_match(const Arguments *arguments, Match *match, Sprt *sprt, Error *error) {
    const Rules *rules = &TRADITIONAL_RULES;
    for (int i = 0; i < 2; i++) {
        match->entrants[i].command = arguments->operands[i];
        if (strlen(arguments->operands[i]) > MAX_COMMAND)
            return FAIL(error, "a program's command is at most %d bytes", MAX_COMMAND);
    }
    if (!option_rules(arguments, &rules, error) ||
        !option_paces(arguments, match->entrants, error) ||
        !option_settings(arguments, "set-a", &match->entrants[0].options, error) ||
        !option_settings(arguments, "set-b", &match->entrants[1].options, error) ||
        !option_number(arguments, "games", (Range){2, MAX_MATCH_GAMES}, &match->games, error) ||
        !option_number(arguments, "concurrency", (Range){1, MAX_THREADS}, &match->concurrency,
                       error) ||
        !option_number(arguments, "grace", (Range){0, MAX_THINKING_MS}, &match->grace_ms, error) ||
        !option_sprt(arguments, sprt, error))
        return false;
    if (match->games % 2 != 0)
        return FAIL(error, "--games is even, as each opening is played with both colours");
    if (!option_openings(arguments, rules, &match->openings, error))
        return false;
    match->sprt = option_value(arguments, "sprt") ? sprt : NULL;
    match->records = option_value(arguments, "out");
    return true;
}

static int print_result(const Match *match, const MatchResult *result, bool json) {
    const Tally *tally = &result->tally;
    Estimate score = tally_estimate(tally);
    const char *verdict = match->sprt ? finding_name(sprt_verdict(*match->sprt, tally)) : NULL;
    if (json)
        return print_json(json_pack("{sisisisisfs[ff]sfs[ii]ss?}", "games", 2 * tally_pairs(tally),
                                    "wins", tally->games[2], "draws", tally->games[1], "losses",
                                    tally->games[0], "score", score.share, "interval", score.low,
                                    score.high, "elo", elo_of(score.share), "forfeits",
                                    result->forfeits[0], result->forfeits[1], "sprt", verdict));
    printf("A scored %.1f%% (95%% interval %.1f%% to %.1f%%) in %d games: +%d =%d -%d, Elo %+.0f\n",
           100 * score.share, 100 * score.low, 100 * score.high, 2 * tally_pairs(tally),
           tally->games[2], tally->games[1], tally->games[0], elo_of(score.share));
    if (result->forfeits[0] || result->forfeits[1])
        printf("Forfeits: %d by A, %d by B\n", result->forfeits[0], result->forfeits[1]);
    if (verdict)
        printf("SPRT between %g and %g Elo: %s (log ratio %.2f)\n", match->sprt->lower_elo,
               match->sprt->upper_elo, verdict, sprt_log_ratio(*match->sprt, tally));
    return 0;
}

typedef struct {
    int pairs;
    char score[64];
    Progress progress; // it has no title until the first score
} Scoreboard;

static void show_score(const Tally *tally, void *context) {
    Scoreboard *board = context;
    double done = (double)tally_pairs(tally) / board->pairs;
    if (!board->progress.title) {
        board->progress = progress_start(board->score);
        board->progress.done_before = done;
    }
    snprintf(board->score, sizeof board->score, "+%d =%d -%d", tally->games[2], tally->games[1],
             tally->games[0]);
    progress_show(&board->progress, done);
}

static void print_remark(const char *remark, void *context) {
    (void)context;
    fprintf(stderr, "%s\n", remark);
}

static bool play_in_view(const Match *terms, MatchResult *result, Error *error) {
    Scoreboard board = {.pairs = match_pairs(terms)};
    Match match = *terms;
    match.audience = (Audience){.hear = print_remark, .see_score = show_score, .context = &board};
    if (!match_play(&match, result, error))
        return false;
    board.progress.title = "The match";
    progress_end(&board.progress);
    return true;
}

static int run_match(const Arguments *arguments) {
    Match match = {.concurrency = 1, .grace_ms = 1000};
    Sprt sprt = {0};
    MatchResult result;
    Error error;
    int status = !read_match(arguments, &match, &sprt, &error) ? misuse(arguments, &error)
                 : !play_in_view(&match, &result, &error)
                     ? refuse(&error)
                     : print_result(&match, &result, option_value(arguments, "json"));
    match_free(&match);
    return status;
}

const Command MATCH_COMMAND = {
    .name = "match",
    .summary = "Play two UGI programs, each a shell command, against each other",
    .operands = {"A", "B"},
    .options = {RULES_OPTION,
                {"games", "N", "an even number (default: each opening with both colours)"},
                {"opening", "N|SUITE", "0 to 4 set turns, or sharp, tuning or daily (default: 2)"},
                {"movetime", "MS[,MS]", "time for a turn, or A's and B's (default: 50)"},
                {"clock", "MS+MS[,...]", "time for the game and for each turn, or A's and B's"},
                {"grace", "MS", "how late a turn may be before it forfeits (default: 1000)"},
                {"set-a", "NAME=VALUE,...", "options for A"},
                {"set-b", "NAME=VALUE,...", "options for B"},
                {"sprt", "ELO,ELO", "stop once A's lead is shown to be one or the other"},
                {"concurrency", "N", "games at once (default: 1)"},
                {"out", "FILE", "keep the games here, and resume from it"},
                JSON_OPTION},
    .example = "fanorona match 'fanorona engine' 'fanorona engine' --set-b Evaluation=handwritten",
    .run = run_match,
};
