#include "match/player.h"

#include "base/words.h"
#include "match/options.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "system/system.h"

#include <math.h>
#include <string.h>

// A program that is getting ready may be silent for the first. If it reports on its work, as while
// it checks a proof, it may take the second in all.
enum { PREPARING_MS = 20000, LONGEST_PREPARING_MS = 600000, QUITTING_MS = 1000 };

enum { MAX_LISTED_BYTES = 1 << 20 };

// How `fanorona engine` begins a refusal, such as of a folder that is not there.
#define OPTION_REFUSED "string setoption: "

// Takes note of a line that comes before the answer to a greeting. False if it refuses an option.
static bool overhear(Player *player, const char *first, Words *rest, Error *error) {
    const char *text = words_until(rest, "");
    if (strcmp(first, "option") == 0 && player->listed.length < MAX_LISTED_BYTES)
        text_printf(&player->listed, "%s\n", text);
    if (strcmp(first, "info") != 0)
        return true;
    if (strncmp(text, OPTION_REFUSED, strlen(OPTION_REFUSED)) == 0)
        return FAIL(error, "it refused an option: %s", text + strlen(OPTION_REFUSED));
    Error remark;
    error_set(&remark, "%.100s says: %s", player->entrant->command, text);
    audience_tell(player->audience, &remark);
    return true;
}

// Sends `request`, frees it, and reads up to the line that begins with `answer`.
static bool ask(Player *player, Text *request, const char *answer, double deadline, Words *rest,
                Error *error) {
    Program *program = &player->program;
    bool alive = (!request->failed || FAIL(error, OUT_OF_MEMORY)) &&
                 program_send(program, text_string(request), deadline, error);
    text_free(request);
    bool refused = false;
    double latest = monotonic_ms() + LONGEST_PREPARING_MS;
    while (alive && !refused && program_receive(program, deadline, error)) {
        *rest = (Words){program->line};
        const char *first = words_next(rest);
        if (first && strcmp(first, answer) == 0)
            return true;
        if (first && strcmp(first, "info") == 0 && strcmp(answer, "readyok") == 0)
            deadline = fmin(monotonic_ms() + PREPARING_MS, latest);
        refused = first && strcmp(answer, "bestmove") != 0 && !overhear(player, first, rest, error);
    }
    program_end(program, 0);
    return refused ? false : FAIL_AT(error, "waiting for %s", answer);
}

static bool has_the_options(Player *player, Error *error) {
    const Text *wanted = &player->entrant->options;
    if (player->listed.length == 0 && wanted->length > 0) {
        error_set(error, "%.100s lists no options, so they are sent unchecked",
                  player->entrant->command);
        audience_tell(player->audience, error);
    } else if (!options_check(&player->listed, wanted, error)) {
        program_end(&player->program, 0);
        return false;
    }
    return true;
}

static bool start(Player *player, const Rules *rules, double deadline, Error *error) {
    if (!program_start(&player->program, player->entrant->command, player->audience, error))
        return false;
    Text request = {0};
    Words rest;
    text_clear(&player->listed);
    text_append(&request, "ugi\n");
    if (!ask(player, &request, "ugiok", deadline, &rest, error) || !has_the_options(player, error))
        return false;
    if (rules != &TRADITIONAL_RULES)
        text_printf(&request, "setoption name Rules value %s\n", rules->name);
    // UGI lets a program put off setting itself up until this first `isready`.
    text_printf(&request, "%sisready\n", text_string(&player->entrant->options));
    return ask(player, &request, "readyok", deadline, &rest, error);
}

bool player_prepare(Player *player, const Rules *rules, Error *error) {
    if (player->entrant->choose)
        return true;
    if (!player->program.id && !start(player, rules, monotonic_ms() + PREPARING_MS, error))
        return false;
    player->clock_left_ms = player->entrant->pace.clock_ms;
    Text request = {0};
    Words rest;
    text_append(&request, "uginewgame\nisready\n");
    return ask(player, &request, "readyok", monotonic_ms() + PREPARING_MS, &rest, error);
}

static void write_request(Player *players[2], const Game *game, Text *request) {
    const Position *start = game_position_at(game, 0);
    if (same_position(start, &game->rules->start))
        text_append(request, "position startpos");
    else
        text_printf(request, "position fen %s", position_text(game->rules, start).text);
    text_append(request, game->length ? " moves" : "");
    for (int i = 0; i < game->length; i++)
        text_printf(request, " %s", turn_text(&game->turns[i].turn).text);
    Pace pace = players[game_position(game)->side]->entrant->pace;
    if (pace.turn_ms)
        text_printf(request, "\ngo movetime %d\n", pace.turn_ms);
    else
        text_printf(request, "\ngo p1time %.0f p2time %.0f p1inc %d p2inc %d\n",
                    players[WHITE]->clock_left_ms, players[BLACK]->clock_left_ms,
                    players[WHITE]->entrant->pace.increment_ms,
                    players[BLACK]->entrant->pace.increment_ms);
}

bool player_turn(Player *players[2], const Record *record, int grace_ms, Turn *turn, Error *error) {
    const Game *game = &record->game;
    Player *player = players[game_position(game)->side];
    if (player->entrant->choose)
        return player->entrant->choose(record, turn, player->entrant->context, error);
    Pace pace = player->entrant->pace;
    Text request = {0};
    write_request(players, game, &request);
    double due = monotonic_ms() + (pace.turn_ms ? pace.turn_ms : player->clock_left_ms);
    Words rest;
    if (!ask(player, &request, "bestmove", due + grace_ms, &rest, error))
        return false;
    double spare = due - monotonic_ms();
    player->clock_left_ms = pace.turn_ms ? 0 : (spare > 0 ? spare : 0) + pace.increment_ms;
    const char *text = words_next(&rest);
    if (turn_read(game->rules, game_position(game), text ? text : "", turn, error))
        return true;
    program_end(&player->program, 0);
    return FAIL_AT(error, "an illegal turn");
}

void player_dismiss(Player *player) {
    double deadline = monotonic_ms() + QUITTING_MS;
    if (player->program.id)
        program_send(&player->program, "quit\n", deadline, &(Error){0});
    program_end(&player->program, deadline);
    text_free(&player->listed);
}
