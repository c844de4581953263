#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

double monotonic_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double read_clock(void *context) {
    (void)context;
    return monotonic_ms();
}

const Clock SYSTEM_CLOCK = {read_clock, NULL};

int64_t calendar_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

DateText date_text(int64_t milliseconds) {
    DateText date = {""};
    struct tm parts;
    if (gmtime_r(&(time_t){milliseconds / 1000}, &parts))
        strftime(date.text, sizeof date.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return date;
}

// The wheel is built for glibc 2.17, which has no getentropy.
bool random_seed(uint64_t *seed, Error *error) {
    int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    bool drawn = (source >= 0 && read(source, seed, sizeof *seed) == sizeof *seed) ||
                 FAIL(error, "cannot draw a seed from /dev/urandom: %s", strerror(errno));
    if (source >= 0)
        close(source);
    return drawn;
}
