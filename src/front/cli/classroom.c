#include "cli/classroom.h"

#include "cli/qr_code.h"
#include "system/system.h"

#include <ctype.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LOOK_SECONDS = 2, FILES_AT_START = 256 };

extern char **environ;

static const char *const KIND_WORDS[] = {
    [NETWORK_HOTSPOT] = "this computer's hotspot",
    [NETWORK_WIFI] = "Wi-Fi",
    [NETWORK_CABLE] = "cable",
    [NETWORK_OTHER] = "another network",
    [NETWORK_VIRTUAL] = "probably out of pupils' reach",
};

// The watcher may outlive the server, so it has a copy.
static Listener watched;

void classroom_append_addresses(Text *text, const Network *network) {
    const NetworkAddress *best = network->best_first;
    bool is_reachable = network->count && best->kind != NETWORK_VIRTUAL;
    if (is_reachable)
        text_printf(text, "Pupils join the same network, and scan the code or open:\n  %s (%s)\n",
                    best->address.text, KIND_WORDS[best->kind]);
    else
        text_append(text, "This computer is on no network that pupils can join. Turn on its Wi-Fi\n"
                          "hotspot, or join the school's Wi-Fi. Their address will then appear.\n");
    for (int i = is_reachable; i < network->count; i++)
        text_printf(text, "  %s (%s)\n", best[i].address.text, KIND_WORDS[best[i].kind]);
    if (is_reachable)
        qr_code_append(text, best->address.text);
}

// It has a thread of its own, and takes no lock of stdout's, so a paused terminal stops nothing.
static void *watch_network(void *context) {
    static Text shown;
    static Text now;
    for (;; sleep(LOOK_SECONDS)) {
        text_clear(&now);
        Network network = network_find(&watched);
        classroom_append_addresses(&now, &network);
        if (strcmp(text_string(&now), text_string(&shown)) == 0)
            continue;
        dprintf(STDOUT_FILENO, "\n%s%s", shown.length ? "The network has changed.\n" : "",
                text_string(&now));
        text_clear(&shown);
        text_append(&shown, text_string(&now));
    }
    return context;
}

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

// A browser that starts now would otherwise hold the port and the database's lock after the server.
static void keep_files_from_children(void) {
    for (int descriptor = STDERR_FILENO + 1; descriptor < FILES_AT_START; descriptor++)
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

// The browser gets a group of its own, so that Ctrl-C does not end it.
static void open_in_browser(char *link) {
    char *words[] = {"sh", "-c", "xdg-open \"$0\" </dev/null >/dev/null 2>&1 &", link, NULL};
    keep_files_from_children();
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t shell = 0;
    if (posix_spawn(&shell, "/bin/sh", NULL, &attributes, words, environ) == 0)
        waitpid(shell, NULL, 0);
    posix_spawnattr_destroy(&attributes);
}

void classroom_welcome(const Listener *listener, const char *secret) {
    Text link = {0};
    text_printf(&link, "%s#/you/teach/", listener_own_address(listener).text);
    for (const char *letter = secret; *letter; letter++)
        text_printf(&link, isalnum(*letter) ? "%c" : "%%%02X", *letter);
    printf("\nThe classroom is open. Keep this window open, and press Ctrl-C to close it.\n\n"
           "The teacher's page is at this link. Do not show it to pupils:\n  %s\n",
           text_string(&link));
    fflush(stdout);
    if (!link.failed && isatty(STDOUT_FILENO) && (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")))
        open_in_browser(link.data);
    text_free(&link);
    watched = *listener;
    pthread_t watcher;
    if (listener_is_on_loopback(listener))
        puts("\nPupils cannot connect, as --host names only this computer.");
    else if (thread_start(&watcher, watch_network, NULL))
        pthread_detach(watcher);
    fflush(stdout);
}
