#include "fuzz.h"
#include "streak/resume.h"
#include "streak/verify.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *bytes = (const char *)data;
    read_games(bytes, size);

    VerifiedRun verified;
    Error error;
    if (run_verify(bytes, size, (VerifyOptions){0}, &verified, &error))
        require(run_stated(bytes, size).wins == verified.streak);
    else
        require_printable(error.message);
    text_free(&verified.wins);

    char *text = input_string(data, size);
    Run run;
    if (run_restore(&run, "", text, &error))
        run_free(&run);
    free(text);
    return 0;
}
