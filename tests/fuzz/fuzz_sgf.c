#include "base/text.h"
#include "fuzz.h"

// The opening makes every input SGF, which few of the record target's stay for long.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    text_append(&text, size > 0 && data[0] == '(' ? "" : "(;");
    text_append_bytes(&text, (const char *)data, size);
    read_games(text_string(&text), text.length);
    text_free(&text);
    return 0;
}
