// Runs the master in a thread of its own, so that the engine can go on listening. It prints the
// `info` lines and the `bestmove`. Call everything here from one thread.
#pragma once

#include "engine/levels.h"
#include "strategist/strategist.h"
#include "ugi/requests.h"

#include <pthread.h>
#include <stdio.h>

typedef struct {
    Master *master;
    const EndgameTables *tables;
    int level;              // 0 to search as the request says
    Strategist *strategist; // may be NULL. Its turn, if it has one, comes before any other
    bool uses_book;
    Rng rng;
    FILE *out;
    Game game; // a copy, as `position` may come during a search
    GoRequest request;
    bool started;
    pthread_t thread;
    atomic_bool stop;
    atomic_bool answered;
    pthread_mutex_t lock;
    pthread_cond_t stopping;
} Thinker;

// How the line begins that says why a turn is not proved.
#define UNPROVED "info string unproved: "

#define THINKER(file)                                                                              \
    { .out = (file), .lock = PTHREAD_MUTEX_INITIALIZER, .stopping = PTHREAD_COND_INITIALIZER }

// Answers from the book, if it may and can. There must be no search.
bool thinker_answer_from_book(Thinker *thinker, const Game *game);

// Any earlier search must have been stopped.
bool thinker_start(Thinker *thinker, const Game *game, const GoRequest *request, Error *error);

// Returns once the `bestmove` is printed, or at once if there is no search.
void thinker_stop(Thinker *thinker);

// Whether a search has yet to answer.
bool thinker_is_busy(const Thinker *thinker);

// Prints and flushes a whole line, which no other thread's can break into.
void say(FILE *out, const char *format, ...) __attribute__((format(printf, 2, 3)));
