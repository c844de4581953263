#include "accounts/limits.h"

#include "system/system.h"

enum { HOUR_MS = 60 * MINUTE_MS, GUESSING_MS = 10 * MINUTE_MS, KEYS_PER_SHARE = 3 };

typedef struct {
    Allowance *allowance;
    Rate rate;
    uint64_t holder;
    const char *who;
} Limit;

static Denial require_room(const Limit *limit, Denial denial, const char *what, Reply *reply,
                           Error *error) {
    reply->retry_seconds =
        allowance_wait(limit->allowance, limit->rate, limit->holder, monotonic_ms());
    return reply->retry_seconds
               ? DENY(denial, error, "%s may have %d %s in %d minutes", limit->who,
                      limit->rate.most, what, (int)(limit->rate.period_ms / MINUTE_MS))
               : GRANTED;
}

static void spend(const Limit *limit) {
    allowance_spend(limit->allowance, limit->rate, limit->holder, monotonic_ms());
}

// With room for one, it spends them all.
static Denial limit_address(const Call *call, Allowance *allowance, int count, const char *what,
                            Reply *reply, Error *error) {
    Limit limit = {allowance,
                   {KEYS_PER_SHARE * call->site->address_share, HOUR_MS},
                   call->subnet,
                   "an address"};
    TRY(require_room(&limit, DENIED_ADDRESS_LIMIT, what, reply, error));
    for (int i = 0; i < count; i++)
        spend(&limit);
    return GRANTED;
}

Denial limit_new_key(const Call *call, Reply *reply, Error *error) {
    return limit_address(call, &call->site->account_limits->keys_by_address, 1,
                         "new players or devices", reply, error);
}

Denial limit_enrolment(const Call *call, int count, Reply *reply, Error *error) {
    return limit_address(call, &call->site->account_limits->enrolments_by_address, count,
                         "new classes or pupils", reply, error);
}

Denial limit_renaming(const Call *call, int64_t player, Reply *reply, Error *error) {
    Limit limit = {
        &call->site->account_limits->renamings, {20, HOUR_MS}, (uint64_t)player, "a player"};
    TRY(require_room(&limit, DENIED_TOO_MANY_SAVES, "new names", reply, error));
    spend(&limit);
    return GRANTED;
}

// The device's limit stops one clumsy pupil long before the class's address is spent. The site's
// keeps the chance that a short code is ever guessed under 2 in a million. It spares the longer
// codes, which need no such help, so strangers elsewhere cannot keep a player out. An address has
// room for 100 children who each mistype a card as often as their device may.
Denial limit_guess(const Call *call, const Digest *key, CodeKind kind, bool is_right, Reply *reply,
                   Error *error) {
    AccountLimits *all = call->site->account_limits;
    uint64_t device = 0;
    for (size_t i = 0; key->text[i]; i++)
        device = device * 131 + (unsigned char)key->text[i];
    Allowance *by_address =
        kind == CARD_CODE ? &all->card_guesses_by_address : &all->guesses_by_address;
    const Limit limits[] = {
        {&all->guesses_by_key, {10, GUESSING_MS}, device, "a device"},
        {by_address, {kind == CARD_CODE ? 1000 : 120, GUESSING_MS}, call->subnet, "an address"},
        {&all->guesses_in_all, {1000, GUESSING_MS}, 0, "the whole site"},
    };
    size_t count = COUNT_OF(limits) - (kind != SHORT_CODE);
    for (size_t i = 0; i < count; i++)
        TRY(require_room(&limits[i], DENIED_TOO_MANY_GUESSES, "wrong codes", reply, error));
    for (size_t i = 0; i < count && !is_right; i++)
        spend(&limits[i]);
    return GRANTED;
}
