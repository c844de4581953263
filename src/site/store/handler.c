#include "store/handler.h"

#include <stdlib.h>

Denial reply_add_news(Reply *reply, News news, Error *error) {
    News *all = realloc(reply->news, (size_t)(reply->news_count + 1) * sizeof *all);
    if (!all)
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    all[reply->news_count++] = news;
    reply->news = all;
    return GRANTED;
}

Denial reply_announce(Reply *reply, const Id *id, bool is_urgent, Error *error) {
    return reply_add_news(reply, (News){*id, .is_urgent = is_urgent}, error);
}

Denial reply_announce_each(Reply *reply, SqlRow *rows, Error *error) {
    for (SqlRow *row = rows; row; row = row_next(row)) {
        Id id = id_of(row_text(row, "id"));
        TRY(reply_announce(reply, &id, false, error));
    }
    return GRANTED;
}

void *reply_carry(Reply *reply, size_t size, void (*release)(void *carried)) {
    reply->carried = calloc(1, size);
    reply->free_carried = reply->carried ? release : NULL;
    return reply->carried;
}

void reply_free(Reply *reply) {
    json_decref(reply->json);
    text_free(&reply->text);
    text_free(&reply->closed_keys);
    free(reply->news);
    if (reply->free_carried)
        reply->free_carried(reply->carried);
    *reply = (Reply){0};
}
