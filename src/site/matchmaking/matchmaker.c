#include "matchmaking/matchmaker.h"

#include "matchmaking/seek_limits.h"
#include "online/challenges.h"
#include "online/games.h"
#include "players/blocks.h"

#include <sodium.h>

// However many wait, a pulse holds up the writer no longer than this many take.
enum { SEEKS_AT_A_TIME = 16 };

static bool is_blocked(void *store, int64_t a, int64_t b) {
    return either_blocks(store, a, b);
}

// The opponent's seek, with the side that it would have, or none.
static Seek choose_opponent(const Call *call, const Seek *seek) {
    Seeker neighbours[MAX_NEIGHBOURS];
    Pool pool = {neighbours, seek_neighbours(call, seek, neighbours), is_blocked, call->store};
    Side toss = pool.count ? (Side)randombytes_uniform(2) : WHITE;
    Proposal proposal = pair_seeker(&seek->seeker, &pool, toss);
    Seek other = proposal.opponent ? seek_of_player(call, proposal.opponent->player) : (Seek){0};
    other.side = other_side(proposal.side);
    return other;
}

static Denial start_game(const Call *call, Seek *seek, Seek *other, Reply *reply, Error *error) {
    seek->side = other_side(other->side);
    int64_t players[2];
    players[seek->side] = seek->seeker.player;
    players[other->side] = other->seeker.player;
    TRY(games_start_between(call, seek->terms, players, &seek->game, reply, error));
    other->game = seek->game;
    seek_store_game(call, seek);
    seek_store_game(call, other);
    return GRANTED;
}

static Denial try_lobby(const Call *call, Seek *seek, Reply *reply, Error *error) {
    Account account = {seek->seeker.player, .is_bot = seek->seeker.is_bot};
    TRY(challenge_meet(call, seek->terms, &account, seek->seeker.takes_bots, &seek->game,
                       &seek->side, reply, error));
    if (seek->game.text[0])
        seek_store_game(call, seek);
    return GRANTED;
}

static Denial settle(const Call *call, Seek *seek, Seek *other, Reply *reply, Error *error) {
    return other->number ? start_game(call, seek, other, reply, error)
                         : try_lobby(call, seek, reply, error);
}

Denial matchmaker_try(const Call *call, Seek *seek, Reply *reply, Error *error) {
    Seek other = choose_opponent(call, seek);
    return settle(call, seek, &other, reply, error);
}

// Nobody is asking who could be told of a limit. So a game that is denied ends the later seek,
// whose client seeks again and hears why.
static void try_unasked(const Call *call, Seek *seek, Reply *reply) {
    Seek other = choose_opponent(call, seek);
    const Seek *later = other.number > seek->number ? &other : seek;
    Call on_behalf = *call;
    on_behalf.subnet = seek_subnet(call->store, later->number);
    RUN(call->store, "SAVEPOINT pairing");
    if (settle(&on_behalf, seek, &other, reply, &(Error){0})) {
        store_end_queries(call->store);
        RUN(call->store, "ROLLBACK TO pairing");
        seek_delete(call->store, later);
    }
    RUN(call->store, "RELEASE pairing");
}

Denial matchmaker_upkeep(const Call *call, Reply *reply, Error *error) {
    (void)error;
    int64_t *tended = &call->site->last_tended_seek;
    for (int i = 0; i < SEEKS_AT_A_TIME; i++) {
        Seek seek = seek_after(call, *tended);
        *tended = seek.number;
        if (!seek.number)
            break;
        if (seek_has_lapsed(call, &seek))
            seek_delete(call->store, &seek);
        else if (seek_silence_ms(call, &seek.id) < SEEKER_QUIET_MS)
            try_unasked(call, &seek, reply);
    }
    return GRANTED;
}
