#include "server/log.h"

#include "base/unicode.h"
#include "system/system.h"

#include <stdio.h>

void log_request(LogLine line) {
    char target[200];
    snprintf(target, sizeof target, "%s", line.target);
    make_printable(target);
    fprintf(stderr, "%s %s %s %s %d %.0fms\n", date_text(calendar_ms()).text, line.address,
            line.method, target, line.status, line.elapsed_ms);
}
