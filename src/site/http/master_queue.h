// The games that wait for the proved master. It takes them one at a time, in the order in which
// they came, so a game waits for at most one turn in each of the others.
//
// These functions run on the event loop's thread, which only hands out the work.
#pragma once

#include "bot/bot.h"
#include "http/rooms.h"

typedef struct MasterQueue MasterQueue;

// The check of the site's proof begins at the first pulse, and its outcome goes to the log. NULL
// for lack of memory.
MasterQueue *master_queue_open(Site *site, Workers *workers, Rooms *rooms);

// These three take NULL, for a site that has no proof.

// Takes in the news of a job that has finished.
void master_queue_hear(MasterQueue *queue, const Job *job);

// Call it at each pulse at which the database can be written. It tries again what has failed.
void master_queue_resume(MasterQueue *queue);

// The workers must be idle.
void master_queue_close(MasterQueue *queue);
