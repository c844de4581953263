#include "streak/verify.h"

#include "cli/command.h"
#include "system/system.h"

#include <stdio.h>

static int run_verify_command(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Text file = {0};
    VerifiedRun verified = {0};
    Error error;
    bool valid = file_read(path, MAX_RECORD_BYTES, &file, &error) &&
                 run_verify(text_string(&file), file.length, (VerifyOptions){0}, &verified, &error);
    text_free(&verified.wins);
    text_free(&file);
    if (!valid)
        return refuse_file(path, &error);
    CalendarText daily = calendar_text(verified.daily);
    if (option_value(arguments, "json"))
        return print_json(json_pack("{sisiss*}", "streak", verified.streak, "cuts", verified.cuts,
                                    "daily", verified.daily ? daily.text : NULL));
    printf("%d\n", verified.streak);
    return 0;
}

const Command VERIFY_COMMAND = {
    .name = "verify",
    .summary = "Check a run's record, and give the streak that it proves",
    .operands = {"FILE"},
    .options = {JSON_OPTION},
    .example = "fanorona verify run.fgn",
    .run = run_verify_command,
};
