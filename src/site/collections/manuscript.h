// A record that has been sent for publishing, once it is known to be fit for that.
#pragma once

#include "store/handler.h"

enum { MAX_TITLE_BYTES = 400 };

// Start from zero, and finish with manuscript_free.
typedef struct {
    const char *record; // it belongs to the body
    char title[MAX_TITLE_BYTES + 1];
    Text folded_title;
} Manuscript;

// Takes the body's "record". Every game must be legal, and no tag or comment may hold a word that
// the host has refused.
Denial manuscript_read(Store *store, const json_t *body, Manuscript *manuscript, Error *error);

void manuscript_free(Manuscript *manuscript);
