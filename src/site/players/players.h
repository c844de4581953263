// Players, and the host's say over the names that they bring. A name that is withheld is stored as
// it was typed, and shown as its number: #12. The view public_names is where answers get names.
#pragma once

#include "players/name.h"
#include "store/handler.h"

enum { MAX_WAITING_NAMES = 1000 };

// In place of a name that its player has taken away.
#define NAMELESS "-"

// SQL for the name of the player with this id, as the public may see it.
#define PUBLIC_NAME(id) "(SELECT name FROM public_names WHERE player = " id ")"

// The body's "name".
Denial name_field(const json_t *body, Name *name, Error *error);

// Makes a player, unless the host does not allow the name.
Denial player_add(Store *store, const Name *name, int64_t *player, Error *error);

// A player's own change of name, which is screened like a new one.
Denial player_change_name(Store *store, int64_t player, const Name *name, Error *error);

// Deletes the row if nothing refers to it any more.
void player_forget_if_needless(Store *store, int64_t player);

// Gives the number of a spelling, which is added if it is new. It is not screened.
int64_t name_number(Store *store, const char *spelling);

int64_t player_name_number(Store *store, int64_t player);

// A name that the public can see already needs no approval, so holding begins with no list of them.
bool name_is_on_show(Store *store, int64_t number);

// Appends the refused words, as folded_holds_any takes them.
void refused_words(Store *store, Text *words);
