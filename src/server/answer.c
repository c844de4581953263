#include "server/answer.h"

#include "base/error.h"

enum { RETRY_SECONDS = 10 };

static int append(const char *bytes, size_t length, void *text) {
    text_append_bytes(text, bytes, length);
    return 0;
}

Answer answer_json(int status, json_t *value) {
    Answer answer = {.status = status};
    bool written = value && json_dump_callback(value, append, &answer.json, JSON_COMPACT) == 0;
    json_decref(value);
    if (written && !answer.json.failed)
        return answer;
    text_free(&answer.json);
    answer = (Answer){.status = 503, .retry_after = RETRY_SECONDS};
    text_append(&answer.json, "{\"error\":{\"code\":\"busy\",\"message\":\"" OUT_OF_MEMORY "\"}}");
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
