#include "fuzz.h"
#include "streak/resume.h"
#include "streak/verify.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *bytes = (const char *)data;
    read_games(bytes, size);

    Proof proof;
    Error error;
    if (run_verify(bytes, size, (VerifyOptions){0}, &proof, &error))
        require(run_claim(bytes, size).wins == proof.streak);
    else
        require_printable(error.message);
    text_free(&proof.wins);

    char *text = input_string(data, size);
    Run run;
    if (run_restore(&run, "", text, &error))
        run_free(&run);
    free(text);
    return 0;
}
