#include "online/seats.h"

#include "players/guests.h"
#include "store/fields.h"

#include <string.h>

bool seat_opens(const Seat *seat, const char *token, const Account *account) {
    return account->player ? seat->player == account->player : token_opens(token, &seat->token);
}

Denial guest_read(const json_t *body, Newcomer *guest, Error *error) {
    *guest = (Newcomer){.token = token_draw()};
    TRY(name_field(body, &guest->name, error));
    const char *chosen = guest->token.text;
    TRY(text_field(body, "token", false, &chosen, error));
    size_t length = strspn(chosen, "0123456789abcdef");
    if (chosen[length] || length < MIN_TOKEN_LENGTH || length > MAX_TOKEN_LENGTH)
        return DENY(DENIED_MALFORMED, error, "a token is %d to %d random hex digits, in lower case",
                    MIN_TOKEN_LENGTH, MAX_TOKEN_LENGTH);
    memmove(guest->token.text, chosen, length + 1);
    return GRANTED;
}

Denial newcomer_read(const Call *call, Newcomer *newcomer, Error *error) {
    *newcomer = (Newcomer){0};
    TRY(account_unless_guest(call, &newcomer->account, error));
    return newcomer->account.player ? GRANTED : guest_read(call->body, newcomer, error);
}

bool newcomer_holds(const Newcomer *newcomer, const Seat *seat) {
    return seat_opens(seat, newcomer->token.text, &newcomer->account);
}

Denial newcomer_seat(Store *store, const Newcomer *newcomer, Seat *seat, Error *error) {
    *seat = (Seat){.player = newcomer->account.player};
    if (seat->player)
        return GRANTED;
    seat->token = digest_of(newcomer->token.text, strlen(newcomer->token.text));
    return player_add(store, &newcomer->name, &seat->player, error);
}
