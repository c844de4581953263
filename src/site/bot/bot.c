#include "bot/bot.h"

#include "bot/score.h"
#include "online/actions.h"
#include "online/game_rows.h"
#include "online/master_games.h"
#include "players/players.h"
#include "store/transaction.h"
#include "strategist/strategist.h"
#include "system/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The tortoise, whose shell nothing gets through. The host may rename it.
#define FIRST_NAME "Sokatra"

enum { HASH_BYTES = 16 << 20, LEAST_THINKING_MS = 1 };

struct ProvedMaster {
    ProofFiles files;
    Strategist *strategist;
    Master *searcher;
    MasterScore score; // master_offer's, once the site has proved rules
};

ProvedMaster *proved_master_open(ProofFiles files, Error *error) {
    if (access(files.proof, R_OK) != 0) {
        error_set(error, "cannot read the proof %s: %s", files.proof, strerror(errno));
        return NULL;
    }
    ProvedMaster *master = calloc(1, sizeof *master);
    if (master)
        master->files = files;
    else
        error_set(error, OUT_OF_MEMORY);
    return master;
}

void proved_master_close(ProvedMaster *master) {
    if (!master)
        return;
    master_free(master->searcher);
    strategist_close(master->strategist);
    free(master);
}

const Rules *proved_master_rules(const ProvedMaster *master) {
    return master->searcher ? strategist_rules(master->strategist) : NULL;
}

Denial master_check_proof(const Call *call, Reply *reply, Error *error) {
    (void)reply;
    ProvedMaster *master = call->site->proved_master;
    if (proved_master_rules(master))
        return GRANTED;
    transaction_stop_reading(call->store);
    strategist_close(master->strategist);
    master->strategist = strategist_open(master->files.proof, master->files.tables, ONE_THREAD,
                                         &call->site->is_stopping, error);
    if (!master->strategist)
        return DENIED_RECORD;
    if (!strategist_promise(master->strategist, WHITE) ||
        !strategist_promise(master->strategist, BLACK))
        return DENY(DENIED_RECORD, error, "%s does not prove that the usual start is a draw",
                    master->files.proof);
    master->searcher = master_create(HASH_BYTES, 1);
    return master->searcher ? GRANTED : DENY(DENIED_RECORD, error, OUT_OF_MEMORY);
}

// The name is not screened, as the host has asked for it.
Denial master_enrol(const Call *call, Reply *reply, Error *error) {
    (void)reply;
    (void)error;
    Store *store = call->store;
    if (account_with_id(store, PROVED_MASTER_ID).player)
        return GRANTED;
    int64_t player = QUERY_INT(store, "INSERT INTO players (name) VALUES (?1) RETURNING id",
                               sql_int(name_number(store, FIRST_NAME)));
    account_add(store, player, PROVED_MASTER_ID, true);
    return GRANTED;
}

// The first count is the only long one, so it is made here and not while someone waits.
Denial master_count(const Call *call, Reply *reply, Error *error) {
    (void)reply;
    (void)error;
    ProvedMaster *master = call->site->proved_master;
    score_catch_up(&master->score, call->store, proved_master_rules(master));
    return GRANTED;
}

Denial master_look_around(const Call *call, Reply *reply, Error *error) {
    for (SqlRow *row = QUERY(call->store, MASTER_GAMES " ORDER BY since"); row; row = row_next(row))
        TRY(reply_add_news(reply, (News){id_of(row_text(row, "id")), .awaits_master = true},
                           error));
    return GRANTED;
}

static Decision decide(ProvedMaster *master, const Game *game, Limits limits) {
    Decision decision;
    Adviser adviser = {master->searcher, &(MasterPlatform){.clock = &SYSTEM_CLOCK}};
    strategist_decide(master->strategist, &adviser, game, &limits, &decision);
    return decision;
}

static bool takes_draw(ProvedMaster *master, const OnlineGame *game) {
    const Game *board = &game->session.game;
    if (game_position(board)->clock < QUIET_TURNS_FOR_DRAW)
        return false;
    // A win that it had before its last turn, it still has.
    Game own_turn = game_until(board, board->length - !game->is_masters[side_to_play(game)]);
    return decide(master, &own_turn, (Limits){.depth = 1}).proved != TO_WIN;
}

static void choose_answer(Site *site, const OnlineGame *game, MasterAnswer *answer) {
    answer->at = online_present(game);
    if (game->session.draw_offered) {
        answer->action = takes_draw(site->proved_master, game) ? "accept-draw" : "decline-draw";
        return;
    }
    int share_ms = THINKING_MS / answer->games_waiting;
    Limits limits = {.most_ms = share_ms > LEAST_THINKING_MS ? share_ms : LEAST_THINKING_MS,
                     .hurry = true,
                     .stop = &site->is_stopping};
    Decision decision = decide(site->proved_master, &game->session.game, limits);
    answer->turn = turn_text(&decision.analysis.lines[0].turns[0]);
    answer->is_unproved = !decision.proved;
    if (answer->is_unproved)
        answer->doubt = decision.doubt;
}

// With a damaged table it stops, as its games can wait for the host. A game that another proof has
// led outside this one cannot be mended, so there it plays on.
Denial master_decide(const Call *call, Reply *reply, Error *error) {
    ProvedMaster *master = call->site->proved_master;
    MasterAnswer *answer = reply->carried;
    OnlineGame game;
    Denial denial = online_load(call->store, &answer->game, &game, error);
    transaction_stop_reading(call->store);
    reply->is_complete = denial || !online_awaits_master(&game) ||
                         game.session.game.rules != proved_master_rules(master);
    if (!reply->is_complete)
        choose_answer(call->site, &game, answer);
    online_free(&game);
    return strategist_is_sound(master->strategist, error) ? denial : DENIED_RECORD;
}

static Denial give_answer(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    const MasterAnswer *answer = reply->carried;
    int64_t now_ms = call->time.now_ms;
    TRY(online_catch_up(call, game, reply, error));
    if (!online_awaits_master(game))
        return GRANTED;
    Side side = (Side)master_side(game);
    TRY(answer->action
            ? action_take(game, answer->action, &(Actor){side, .now_ms = now_ms}, answer->at, error)
            : online_play(game, side, answer->turn.text, answer->at, now_ms, error));
    return online_save(call, game, reply, error);
}

Denial master_answer(const Call *call, Reply *reply, Error *error) {
    OnlineGame game;
    Denial denial =
        online_load(call->store, &((const MasterAnswer *)reply->carried)->game, &game, error);
    if (!denial)
        denial = give_answer(call, &game, reply, error);
    online_free(&game);
    return denial;
}

Denial master_offer(const Call *call, Reply *reply, Error *error) {
    (void)error;
    const Rules *rules = offered_rules(call);
    if (!rules) {
        reply->json = json_pack("{sn}", "offer");
        return GRANTED;
    }
    MasterScore *score = &call->site->proved_master->score;
    score_catch_up(score, call->store, rules);
    SqlRow *row = QUERY(call->store, "SELECT " PUBLIC_NAME(PROVED_MASTER_PLAYER) " AS name");
    reply->json = json_pack("{s{ss ss ss sI sI sI}}", "offer", "id", PROVED_MASTER_ID, "name",
                            row_text(row, "name"), "rules", rules->name, "won", score->won, "drawn",
                            score->drawn, "lost", score->lost);
    return GRANTED;
}
