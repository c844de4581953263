#include "http/answer.h"

#include "store/fields.h"

Answer answer_denial(Denial denial, const char *message) {
    const DenialForm *form = &DENIAL_FORMS[denial];
    Answer answer = {form->status, .retry_after = form->retry_seconds};
    text_append_json(&answer.body,
                     json_pack("{s{ssss}}", "error", "code", form->code, "message", message));
    if (denial == DENIED_NO_TOKEN) {
        answer.header[0] = "WWW-Authenticate";
        answer.header[1] = "Bearer";
    }
    return answer;
}
