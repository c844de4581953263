#include "match/program.h"

#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

// Gives 0, or the number of the error.
static int spawn(pid_t *id, const char *command, int input, int output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    char *arguments[] = {"sh", "-c", (char *)command, NULL};
    int failure = posix_spawn(id, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

bool program_start(Program *program, const char *command, const Audience *audience, Error *error) {
    // Until it is marked to close, a new pipe could leak into another thread's program.
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    int to[2] = {-1, -1};
    int from[2] = {-1, -1};
    pid_t id = 0;
    pthread_mutex_lock(&starting);
    int failure = open_pipe(to) && open_pipe(from) ? spawn(&id, command, to[0], from[1]) : errno;
    pthread_mutex_unlock(&starting);
    close(to[0]);
    close(from[1]);
    if (failure) {
        close(to[1]);
        close(from[0]);
        return FAIL(error, "it could not be started: %s", strerror(failure));
    }
    fcntl(to[1], F_SETFL, O_NONBLOCK);
    *program = (Program){.id = id, .audience = audience, .input = to[1], .output = from[0]};
    return true;
}

void program_end(Program *program, double deadline) {
    if (!program->id)
        return;
    close(program->input);
    while (program_receive(program, deadline, &(Error){0}))
        continue;
    close(program->output);
    kill(-program->id, SIGKILL);
    waitpid(program->id, NULL, 0);
    program->id = 0;
}

static bool wait_for(const Program *program, short event, double deadline, Error *error) {
    enum { LONGEST_POLL_MS = 50 };
    struct pollfd wanted = {event == POLLIN ? program->output : program->input, event, 0};
    for (double left = 0; (left = deadline - monotonic_ms()) > 0;) {
        if (!audience_stays(program->audience, error))
            return false;
        if (poll(&wanted, 1, left < LONGEST_POLL_MS ? (int)left + 1 : LONGEST_POLL_MS) > 0)
            return true;
    }
    return FAIL(error, "it did not answer in time");
}

// A library may not change how its host handles SIGPIPE, so this blocks the signal and discards it.
static ssize_t write_without_signal(int descriptor, const char *bytes, size_t length) {
    sigset_t broken_pipe;
    sigset_t before;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
    ssize_t written = write(descriptor, bytes, length);
    int failure = errno;
    if (written < 0 && failure == EPIPE)
        sigtimedwait(&broken_pipe, NULL, &(struct timespec){0});
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = failure;
    return written;
}

bool program_send(Program *program, const char *text, double deadline, Error *error) {
    for (size_t left = strlen(text); left > 0;) {
        if (!wait_for(program, POLLOUT, deadline, error))
            return false;
        ssize_t written = write_without_signal(program->input, text, left);
        if (written < 0 && errno != EAGAIN && errno != EINTR)
            return FAIL(error, "it stopped running");
        text += written > 0 ? written : 0;
        left -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool program_receive(Program *program, double deadline, Error *error) {
    for (size_t length = 0;;) {
        while (program->unread_start < program->unread_end) {
            char byte = program->unread[program->unread_start++];
            program->line[length] = (char)(byte == '\n' ? '\0' : byte);
            if (byte == '\n')
                return true;
            length += length + 1 < sizeof program->line;
        }
        if (!wait_for(program, POLLIN, deadline, error))
            return false;
        ssize_t count = read(program->output, program->unread, sizeof program->unread);
        if (count == 0 || (count < 0 && errno != EINTR))
            return FAIL(error, "it stopped running");
        program->unread_start = 0;
        program->unread_end = count > 0 ? (size_t)count : 0;
    }
}
