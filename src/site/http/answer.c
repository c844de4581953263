#include "http/answer.h"

#include "base/error.h"

enum { RETRY_SECONDS = 10 };

static int append(const char *bytes, size_t length, void *text) {
    text_append_bytes(text, bytes, length);
    return 0;
}

void text_append_json(Text *text, json_t *value) {
    text->failed |= !value || json_dump_callback(value, append, text, JSON_COMPACT) != 0;
    json_decref(value);
}

Answer answer_json(int status, json_t *value) {
    Answer answer = {.status = status};
    text_append_json(&answer.body, value);
    if (!answer.body.failed)
        return answer;
    text_free(&answer.body);
    answer = (Answer){.status = 503, .retry_after = RETRY_SECONDS};
    text_append(&answer.body, "{\"error\":{\"code\":\"busy\",\"message\":\"" OUT_OF_MEMORY "\"}}");
    return answer;
}

Answer answer_error(int status, const char *code, const char *message) {
    return answer_json(status, json_pack("{s{ssss}}", "error", "code", code, "message", message));
}

Answer answer_unavailable(const char *code, const char *message) {
    Answer answer = answer_error(503, code, message);
    answer.retry_after = RETRY_SECONDS;
    return answer;
}
