// Keeps each player's documents for their devices. A document is a name and a text, which the
// server never reads or merges. It stores a text only over the revision that the sender has seen,
// and otherwise gives its own copy back, for the device to merge.
#pragma once

#include "store/handler.h"

enum {
    MAX_SYNC_DOCUMENTS = 100,
    MAX_DOCUMENT_NAME_BYTES = 512,
    // Twice the longest run that the Hall takes, as a document may hold two copies that conflict.
    MAX_DOCUMENT_BYTES = 1 << 20,
    // The texts in one of the page's requests, and in an answer. With these, a class of 40 fits the
    // server's budget for requests. A larger document travels alone.
    SYNC_BATCH_BYTES = 192 << 10,
    SYNC_PAGE_BYTES = 128 << 10,
    // A document is four values, and there is room to tell a sender that it has sent too many.
    MAX_SYNC_JSON_VALUES = 8 * MAX_SYNC_DOCUMENTS,
};

// One request takes these in turn. Only the second writes, and the first answers by itself if there
// is nothing to store.
Handler sync_read;
Handler sync_store;
Handler sync_answer;
