#include "ugi/inbox.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum { FOR_EVER = -1, MOST_READ_AHEAD = 1 << 16 };

void inbox_wait(Inbox *inbox, int milliseconds) {
    bool wanted = !inbox->ended && inbox->unread.length - inbox->taken < MOST_READ_AHEAD;
    if (poll(&(struct pollfd){wanted ? inbox->descriptor : -1, POLLIN, 0}, 1, milliseconds) <= 0)
        return;
    char block[4096];
    ssize_t count = read(inbox->descriptor, block, sizeof block);
    if (inbox->taken == inbox->unread.length) {
        text_clear(&inbox->unread);
        inbox->taken = 0;
    }
    text_append_bytes(&inbox->unread, block, count > 0 ? (size_t)count : 0);
    inbox->ended =
        count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN) || inbox->unread.failed;
}

bool inbox_take(Inbox *inbox, Text *line) {
    text_clear(line);
    for (;;) {
        while (inbox->taken < inbox->unread.length) {
            const char *byte = &inbox->unread.data[inbox->taken++];
            if (*byte == '\n')
                return true;
            text_append_bytes(line, byte, line->length <= MAX_UGI_LINE);
        }
        if (inbox->ended)
            return line->length > 0;
        inbox_wait(inbox, FOR_EVER);
    }
}

bool line_begins_with(const char *line, const char *word) {
    line += strspn(line, " \t");
    return strcspn(line, " \t\r\n") == strlen(word) && strncmp(line, word, strlen(word)) == 0;
}

bool inbox_holds_stop(const Inbox *inbox) {
    const char *line = text_string(&inbox->unread) + inbox->taken;
    for (const char *end = NULL; (end = strchr(line, '\n')) && !line_begins_with(line, "go");
         line = end + 1)
        if (line_begins_with(line, "stop") || line_begins_with(line, "quit"))
            return true;
    return false;
}
