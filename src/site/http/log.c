#include "http/log.h"

#include "base/unicode.h"
#include "system/system.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { QUEUE_BYTES = 256 << 10, LINE_BYTES = 400, FLUSH_MS = 1000 };

// The writer may be stuck in a write when the process ends, so this is never freed.
static struct {
    pthread_mutex_t lock;
    pthread_cond_t filled;
    char bytes[QUEUE_BYTES];
    size_t length;
    unsigned long dropped; // lines, all later than those in `bytes`
    bool writing;
} queue = {.lock = PTHREAD_MUTEX_INITIALIZER, .filled = PTHREAD_COND_INITIALIZER};

static void write_all(const char *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t count = write(STDERR_FILENO, bytes + done, length - done);
        if (count > 0)
            done += (size_t)count;
        else if (count < 0 && errno == EAGAIN)
            poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, -1);
        else if (count == 0 || errno != EINTR)
            return;
    }
}

// Waits for lines, and empties the queue into `batch`. Gives their length.
static size_t take_batch(char batch[QUEUE_BYTES + LINE_BYTES]) {
    pthread_mutex_lock(&queue.lock);
    queue.writing = false;
    while (queue.length == 0)
        pthread_cond_wait(&queue.filled, &queue.lock);
    size_t length = queue.length;
    memcpy(batch, queue.bytes, length);
    if (queue.dropped > 0)
        length += (size_t)snprintf(batch + length, LINE_BYTES,
                                   "%s %lu lines were dropped, as the log was not being read\n",
                                   date_text(calendar_ms()).text, queue.dropped);
    queue.length = queue.dropped = 0;
    queue.writing = true;
    pthread_mutex_unlock(&queue.lock);
    return length;
}

static void *write_batches(void *context) {
    static char batch[QUEUE_BYTES + LINE_BYTES];
    for (size_t length = 0; (length = take_batch(batch)) > 0;)
        write_all(batch, length);
    return context;
}

bool log_start(Error *error) {
    pthread_t writer;
    return (thread_start(&writer, write_batches, NULL) && pthread_detach(writer) == 0) ||
           FAIL(error, "cannot start a thread");
}

void log_text(const char *text) {
    char line[LINE_BYTES];
    snprintf(line, sizeof line, "%s", text);
    make_printable(line);
    size_t length = strlen(line);
    line[length++] = '\n';
    pthread_mutex_lock(&queue.lock);
    if (queue.dropped > 0 || queue.length + length > QUEUE_BYTES) {
        queue.dropped++;
    } else {
        memcpy(queue.bytes + queue.length, line, length);
        queue.length += length;
    }
    pthread_mutex_unlock(&queue.lock);
    pthread_cond_signal(&queue.filled);
}

static bool omits_requests;

void log_omit_requests(void) {
    omits_requests = true;
}

void log_request(LogLine line) {
    if (omits_requests)
        return;
    char text[LINE_BYTES];
    snprintf(text, sizeof text, "%s %s %.20s %.199s %d %.0fms", date_text(calendar_ms()).text,
             line.address, line.method, line.target, line.status, line.elapsed_ms);
    log_text(text);
}

static bool all_is_written(void) {
    pthread_mutex_lock(&queue.lock);
    bool written = queue.length == 0 && !queue.writing;
    pthread_mutex_unlock(&queue.lock);
    return written;
}

void log_flush(void) {
    for (double deadline = monotonic_ms() + FLUSH_MS;
         !all_is_written() && monotonic_ms() < deadline;)
        poll(NULL, 0, 1);
}
