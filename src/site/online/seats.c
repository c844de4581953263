#include "online/seats.h"

#include "players/guests.h"
#include "store/fields.h"

#include <string.h>

bool seat_opens(const Seat *seat, const char *token, const Account *account) {
    return account->player ? seat->player == account->player : token_opens(token, &seat->token);
}

Denial guest_read(const json_t *body, Newcomer *guest, Error *error) {
    *guest = (Newcomer){0};
    TRY(name_field(body, &guest->name, error));
    return token_field(body, "token", &guest->token, error);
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
    seat->token = digest_of_text(newcomer->token.text);
    return player_add(store, &newcomer->name, &seat->player, error);
}
