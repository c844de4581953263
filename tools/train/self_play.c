// Plays the master against itself, and writes samples for the trainer.
#include "endgame_files/resident.h"
#include "system/progress.h"
#include "train/games.h"
#include "train/weights_file.h"

#include <stdio.h>

static const char USAGE[] =
    "Usage: self-play RULES games|endings SAMPLES NODES_A_TURN SEED TABLES WEIGHTS OUTPUT\n"
    "TABLES is a folder. With 'none' for WEIGHTS it evaluates by hand. Endings are traditional.\n";

enum { HASH_BYTES = 1 << 18, MAX_NUMBER = 1 << 30, FEWEST_TABLE_STONES = 4 };

typedef struct {
    const EndgameTables *tables;
    const Network *network;
    void (*sample)(SelfPlay *play);
    uint64_t seed;
    uint64_t nodes;
    uint64_t wanted;
    pthread_mutex_t lock; // over the rest
    Text samples;
    Progress progress;
} Session;

// False once there are enough.
static bool keep_samples(Session *session, const SelfPlay *play) {
    pthread_mutex_lock(&session->lock);
    text_append_bytes(&session->samples, (const char *)play->samples, play->count * sizeof(Sample));
    uint64_t done = session->samples.length / sizeof(Sample);
    progress_show(&session->progress, (double)done / (double)session->wanted);
    bool more = done < session->wanted && !session->samples.failed;
    pthread_mutex_unlock(&session->lock);
    return more;
}

static void play_games(int thread, void *context) {
    Session *session = context;
    Rng seeds = {session->seed * MAX_THREADS + (uint64_t)thread};
    SelfPlay play = {session->tables->rules, master_create(HASH_BYTES, 1), session->tables,
                     session->nodes, .rng = {rng_next(&seeds)}};
    if (play.master)
        master_use_network(play.master, session->network);
    while (play.master && keep_samples(session, &play))
        session->sample(&play);
    master_free(play.master);
}

static bool write_samples(Session *session, const Rules *rules, const char *folder,
                          const char *path, Error *error) {
    Resident *resident = resident_open(rules, folder, error);
    if (!resident)
        return false;
    session->tables =
        rules == &HOUSE_RULES ? resident_exact_house(resident) : resident_tables(resident);
    bool made = session->tables->stones >= FEWEST_TABLE_STONES ||
                FAIL(error, "%s lacks the %s tables of %d stones", folder, rules->name,
                     FEWEST_TABLE_STONES);
    if (made) {
        session->progress = progress_start(path);
        in_parallel(processor_count(), play_games, session);
        progress_end(&session->progress);
        made = resident_is_sound(resident, error) && file_replace(path, &session->samples, error);
    }
    resident_close(resident);
    return made;
}

static bool read_number(const char *text, uint64_t *number) {
    return number_read(text, strlen(text), MAX_NUMBER, number) && *number > 0;
}

int main(int argc, char **argv) {
    static Network network;
    Session session = {.lock = PTHREAD_MUTEX_INITIALIZER};
    const Rules *rules = argc == 9 ? rules_named(argv[1]) : NULL;
    if ((rules == &HOUSE_RULES || rules == &TRADITIONAL_RULES) && strcmp(argv[2], "games") == 0)
        session.sample = sample_game;
    if (rules == &TRADITIONAL_RULES && strcmp(argv[2], "endings") == 0)
        session.sample = sample_ending;
    if (!session.sample || !read_number(argv[3], &session.wanted) ||
        !read_number(argv[4], &session.nodes) || !read_number(argv[5], &session.seed)) {
        fputs(USAGE, stderr);
        return 2;
    }
    Error error;
    session.network = strcmp(argv[7], "none") == 0 ? NULL : &network;
    bool made = (!session.network || weights_read(argv[7], &network, &error)) &&
                write_samples(&session, rules, argv[6], argv[8], &error);
    if (!made)
        fprintf(stderr, "self-play: %s\n", error.message);
    text_free(&session.samples);
    return !made;
}
