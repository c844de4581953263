// An entry as the routes and `hall list --json` give it.
#pragma once

#include "hall/store.h"

#include <jansson.h>

json_t *entry_json(const Entry *entry);

// A Listing's visitor that appends to the JSON array given as its context.
void entry_append(const Entry *entry, void *array);
