/* libfanorona: the rules of Fanorona, its records, the streak opponent, the master, the tables,
 * the solver, review, puzzles, matches, and batches of games for programs that learn.
 *
 * Rules, positions and turns are text, in the notation of the manual. The library never prints or
 * exits, and has no global state. Any thread may use an object, while no other is changing it.
 *
 * A call that can fail gives false or NULL, changes nothing, and puts the cause in `error`, which
 * may be NULL. No other pointer may be NULL unless its call says so. */
#ifndef FANORONA_H
#define FANORONA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One line of UTF-8 with no control characters, whatever input it quotes. */
typedef struct {
    char message[400];
} fanorona_error;

/* A turn, such as "d3-e3W-e4A", or a position. */
typedef struct {
    char text[96];
} fanorona_text;

/* Such as "1.2.0". */
const char *fanorona_version(void);

/* Games */

typedef struct fanorona_game fanorona_game;

typedef enum {
    FANORONA_UNFINISHED,
    FANORONA_WHITE_WINS,
    FANORONA_BLACK_WINS,
    FANORONA_DRAWN
} fanorona_result;

/* `rules` is "traditional", "house", "dimy", "telo", "vela-white" or "vela-black". A `position` of
 * NULL is the usual start. */
fanorona_game *fanorona_game_new(const char *rules, const char *position, fanorona_error *error);

/* Takes NULL too. */
void fanorona_game_free(fanorona_game *game);

/* Such as "traditional". It lasts for ever. */
const char *fanorona_rules(const fanorona_game *game);

fanorona_text fanorona_position(const fanorona_game *game);

/* The board's result if it has one, or else that of the record from which the game was read. */
fanorona_result fanorona_game_result(const fanorona_game *game);

/* Each gives the number of turns, and writes the first `room` of them. `turns` may be NULL if
 * `room` is 0. The legal turns come in the order of their text. */
size_t fanorona_legal_turns(const fanorona_game *game, fanorona_text *turns, size_t room);
size_t fanorona_played_turns(const fanorona_game *game, fanorona_text *turns, size_t room);

/* Each drops a result that only a record had stated. */
bool fanorona_play(fanorona_game *game, const char *turn, fanorona_error *error);
bool fanorona_take_back(fanorona_game *game, fanorona_error *error);

/* Records */

/* It owns the game that it is given, and says whether to read on. */
typedef bool fanorona_game_taker(fanorona_game *game, void *context);

/* Reads up to 16 MiB of .fgn or of Boardspace's SGF, and hands over each game in turn. Games that
 * name no rules are traditional. It fails at the first faulty game, having handed over those
 * before. */
bool fanorona_read_record(const char *bytes, size_t length, fanorona_game_taker *take,
                          void *context, fanorona_error *error);

/* The same reading with no callback, for languages whose callbacks cannot pass an exception on. */
typedef struct fanorona_reader fanorona_reader;

/* It copies the bytes, and fails if they hold no game. */
fanorona_reader *fanorona_reader_new(const char *bytes, size_t length, fanorona_error *error);

/* `reader` may be NULL. The games that it gave live on. */
void fanorona_reader_free(fanorona_reader *reader);

bool fanorona_reader_has_game(const fanorona_reader *reader);

/* The next game, which the caller owns. It fails at a faulty one, but moves past it. */
fanorona_game *fanorona_reader_next(fanorona_reader *reader, fanorona_error *error);

/* A tag of a game that was read, such as "White", or NULL. It lasts as long as the game. */
const char *fanorona_tag(const fanorona_game *game, const char *name);

/* A faulty variation does not fail its game: from the fault on, it is kept as a comment. This gives
 * the place and cause of the game's first such fault, or NULL. It lasts as long as the game. */
const char *fanorona_variation_fault(const fanorona_game *game);

/* The game as .fgn, with its tags. Release it with free(). */
char *fanorona_write_record(const fanorona_game *game, fanorona_error *error);

/* Batches: many games of one rule set, stepped together, for programs that learn. A batch has no
 * randomness of its own. The Python page of the manual lays out the observations. */

typedef struct fanorona_batch fanorona_batch;

enum { FANORONA_MAX_BATCH = 65536, FANORONA_MAX_TURN_ACTIONS = 23 };

/* Each of `size` games starts as in fanorona_game_new, and must have a turn to play. With
 * `auto_reset`, a game that ends starts again within the same step. */
fanorona_batch *fanorona_batch_new(int size, const char *rules, const char *position,
                                   bool auto_reset, fanorona_error *error);

/* Takes NULL too. */
void fanorona_batch_free(fanorona_batch *batch);

typedef struct {
    int size;
    int planes;
    int ranks;
    int files;
    int actions;
} fanorona_shape;

fanorona_shape fanorona_batch_shape(const fanorona_batch *batch);

/* The actions are all the steps that the board allows, such as "e2-e3A", in the order of their
 * text. After them, except in Telo, comes "end", which ends a chain. Any other number gives "". */
fanorona_text fanorona_batch_action_text(const fanorona_batch *batch, int action);

/* The caller's memory. A call writes the whole row of each game that it touches, reads nothing, and
 * keeps no pointer. Any of them may be NULL. */
typedef struct {
    uint8_t *observations; /* [size][planes][ranks][files], for the side to move */
    bool *masks;           /* [size][actions]: which are legal */
    uint8_t *sides;        /* [size]: to move, 0 for White and 1 for Black */
    float *rewards; /* [size][2], by side: 1 and -1 if this step decided the game, or else 0 */
    bool *done;     /* [size]: the game is over, or has just been reset automatically */
} fanorona_arrays;

/* Restarts the games that `which` marks, or all of them if it is NULL. */
void fanorona_batch_reset(fanorona_batch *batch, const bool *which, const fanorona_arrays *arrays);

/* Takes an action for each game, and ignores those of finished games. If one is illegal, the error
 * gives its game's index, and no game changes. */
bool fanorona_batch_step(fanorona_batch *batch, const int64_t *actions,
                         const fanorona_arrays *arrays, fanorona_error *error);

/* Draws one of each game's legal actions, all equally likely. A finished game gets -1. */
void fanorona_batch_random_actions(const fanorona_batch *batch, uint64_t seed, int64_t *actions);

/* Writes the actions that play a turn, or the rest of an open chain, in the game at `index`. It
 * gives their number, or 0 if it fails. */
int fanorona_batch_turn_actions(const fanorona_batch *batch, int index, const char *turn,
                                int64_t actions[FANORONA_MAX_TURN_ACTIONS], fanorona_error *error);

/* A copy of a game's whole turns, which the caller owns. `chain` gets the steps of its open chain,
 * or "", and may be NULL. */
fanorona_game *fanorona_batch_game(const fanorona_batch *batch, int index, fanorona_text *chain,
                                   fanorona_error *error);

/* Replaces a game by a copy of another, of the batch's rules. `chain` is the steps of its open
 * chain, or "" or NULL. With `auto_reset`, the game must not be over. */
bool fanorona_batch_load(fanorona_batch *batch, int index, const fanorona_game *game,
                         const char *chain, const fanorona_arrays *arrays, fanorona_error *error);

/* The streak opponent */

/* Its turn for the side to move, under house rules, at a streak from 0 to 1,000,000. */
bool fanorona_streak_turn(const fanorona_game *game, int streak, uint64_t seed, fanorona_text *turn,
                          fanorona_error *error);

/* The master, and the endgame tables */

typedef struct fanorona_engine fanorona_engine;

/* `hash_mb` is from 1 to 65,536, and `threads` from 1 to 256. `tables` is a folder filled by
 * `fanorona tables build`, or NULL. Those of up to four stones are always there. */
fanorona_engine *fanorona_engine_new(int hash_mb, int threads, const char *tables,
                                     fanorona_error *error);

/* Takes NULL too. */
void fanorona_engine_free(fanorona_engine *engine);

/* Forgets what earlier searches found. It then answers as a new engine would, except that a search
 * may profit by blocks of table files that are still in memory. */
void fanorona_engine_forget(fanorona_engine *engine);

typedef struct {
    fanorona_text turn;
    int score;   /* for the side to move, in hundredths of a stone */
    bool proven; /* then only the score's sign counts: a win, a draw or a loss */
    int depth;
} fanorona_best;

/* Stops at `depth`, up to 100, or after `milliseconds`, up to a week. Either may be 0 for no limit,
 * but not both. A new engine with one thread and no limit of time always gives the same answer. */
bool fanorona_search(fanorona_engine *engine, const fanorona_game *game, int depth,
                     int milliseconds, fanorona_best *best, fanorona_error *error);

enum { FANORONA_MAX_LINES = 16, FANORONA_LINE_TURNS = 24, FANORONA_LEVELS = 8 };

typedef struct {
    int score; /* this and the next two are as in fanorona_best */
    bool proven;
    int depth;
    int length; /* at least 1 */
    fanorona_text turns[FANORONA_LINE_TURNS];
} fanorona_line;

/* Like fanorona_search, for the best `room` turns, from 1 to 16. It gives how many lines it wrote,
 * the best first, or 0 if it fails. With neither limit it goes on until it is stopped. */
int fanorona_search_lines(fanorona_engine *engine, const fanorona_game *game, int depth,
                          int milliseconds, fanorona_line *lines, int room, fanorona_error *error);

/* The turn of a level of free play, from 1 to 8. The seed settles its choices. As in free play,
 * level 8 also uses what earlier searches found: call fanorona_engine_forget to repeat a game. */
bool fanorona_level_turn(fanorona_engine *engine, const fanorona_game *game, int level,
                         uint64_t seed, fanorona_text *turn, fanorona_error *error);

/* Any thread may call this while another is using the engine. A search then soon answers with the
 * best that it has, and a solve or a review fails. It has no effect on a call that begins later. */
void fanorona_stop(fanorona_engine *engine);

typedef struct {
    fanorona_text turn; /* a best one */
    int value;          /* for the side to move: 1 for a win, 0 for a draw, -1 for a loss */
    int distance;       /* turns of both sides to the next capture or the end; 0 in a draw */
} fanorona_ending;

/* The exact value of an unfinished traditional game, with its clock and repetitions counted. It
 * fails if a table that it needs is missing or damaged. */
bool fanorona_probe(fanorona_engine *engine, const fanorona_game *game, fanorona_ending *ending,
                    fanorona_error *error);

/* The solver */

typedef struct {
    fanorona_text turn; /* one that keeps the value */
    int value;          /* for the side to move: 1 for a win, 0 for a draw, -1 for a loss */
    uint64_t nodes;
} fanorona_solution;

/* Proves the value of an unfinished game's position, in which no earlier one counts towards a
 * repetition. It uses the engine's threads and tables, and as much memory again as its hash,
 * besides any tables that it loads. It fails if nothing is proved after `milliseconds`, where 0 is
 * no limit. `proof` is NULL, or the path of a file to write for `fanorona check-proof`. */
bool fanorona_solve(fanorona_engine *engine, const fanorona_game *game, int milliseconds,
                    const char *proof, fanorona_solution *solution, fanorona_error *error);

/* Review */

typedef struct {
    int side;            /* 0 for White, and 1 for Black */
    const char *grade;   /* "sound", "inaccuracy", "mistake" or "blunder" */
    double best_chances; /* the side's share of the points with the best turn, from 0 to 1 */
    double chances;      /* and with the turn played */
    bool forced;
    bool exact; /* the tables gave both chances */
    /* Turns with spaces between. One line begins with the turn played, and one with the best. */
    const char *line;
    const char *best_line;
    const char *reason;  /* such as "runOpen", or NULL if the turn is sound */
    const char *comment; /* in English, or NULL if the turn is sound */
} fanorona_verdict;

typedef struct {
    int length;
    const fanorona_verdict *verdicts; /* one for each turn */
    int accuracy[2];    /* White's and Black's, from 0 to 100, or -1 if no turn counted */
    int turning_point;  /* the index of a verdict, or -1 if all are sound */
    const char *record; /* the game as .fgn, with the marks and comments */
} fanorona_review;

/* Judges every turn, as `fanorona review` does. Of the engine it uses only the tables. */
fanorona_review *fanorona_review_new(fanorona_engine *engine, const fanorona_game *game,
                                     fanorona_error *error);

/* Frees its texts too. Takes NULL. */
void fanorona_review_free(fanorona_review *review);

/* Puzzles */

typedef struct fanorona_puzzles fanorona_puzzles;

/* Those of the page. */
fanorona_puzzles *fanorona_puzzles_new(fanorona_error *error);

/* Takes NULL too. */
void fanorona_puzzles_free(fanorona_puzzles *puzzles);

int fanorona_puzzle_count(const fanorona_puzzles *puzzles);

/* The index of a date's puzzle. `day` counts from 1 January 1970. */
int fanorona_daily_puzzle(const fanorona_puzzles *puzzles, int day);

enum { FANORONA_PUZZLE_TURNS = 7 };

typedef struct {
    uint32_t id; /* the same in every release, as its index may not be */
    int rating;
    const char *rules;
    fanorona_text position; /* White is to move */
    fanorona_text themes;   /* such as "approach endgame" */
    int length;
    fanorona_text solution[FANORONA_PUZZLE_TURNS]; /* the turns of both sides */
} fanorona_puzzle;

bool fanorona_puzzle_at(const fanorona_puzzles *puzzles, int index, fanorona_puzzle *puzzle,
                        fanorona_error *error);

typedef enum { FANORONA_WRONG, FANORONA_RIGHT_SO_FAR, FANORONA_SOLVED } fanorona_mark;

typedef struct {
    fanorona_mark mark;
    fanorona_text reply; /* Black's, if it is right so far, or else "" */
} fanorona_marking;

/* Marks a game that starts from a puzzle's position, and ends with a turn of White's. A turn is
 * right if it reaches the same position as the solution's. */
bool fanorona_puzzle_mark(const fanorona_puzzles *puzzles, uint32_t id, const fanorona_game *game,
                          fanorona_marking *marking, fanorona_error *error);

/* Matches */

/* Writes a turn for the side to move, and says whether the match is to go on. It only borrows the
 * game, which has a "Round" tag. */
typedef bool fanorona_turn_chooser(const fanorona_game *game, fanorona_text *turn, void *context);

/* A UGI program, or else a function, which has no limit of time. */
typedef struct {
    const char *name;           /* up to 1,000 bytes; a program's is its shell command */
    const char *const *options; /* a program's names and values in turn, and then NULL; or NULL */
    int turn_ms;                /* a program's time for each turn, or else 0 */
    int clock_ms;               /* or its time for the game, and what each turn adds */
    int increment_ms;
    fanorona_turn_chooser *choose; /* NULL for a program */
    void *context;
} fanorona_player;

/* The fields are those of `fanorona match`. The last five may be NULL. Any of the match's threads
 * may call its functions, and with a concurrency above 1, several at once. */
typedef struct {
    fanorona_player players[2];
    const char *rules;
    const char *openings; /* such as "2" or "sharp" */
    int games;            /* or 0 for each opening with both colours, or until the SPRT ends */
    int concurrency;
    int grace_ms;
    double sprt[2];            /* two leads in Elo, the lower first, or both 0 for no test */
    const char *records;       /* a file to keep the games in, and to resume from */
    fanorona_game_taker *take; /* gets each game that counts; saying no stops the match */
    void (*hear)(const char *remark, void *context); /* a forfeit, or a warning about a program */
    bool (*goes_on)(void *context);                  /* asked many times a second */
    void *context;
} fanorona_match;

/* For the first player. */
typedef struct {
    int wins;
    int draws;
    int losses;
    double score;       /* its share of the points, from 0 to 1 */
    double interval[2]; /* of 95%, for the score */
    double elo;
    int forfeits[2];  /* by each player */
    const char *sprt; /* "lower", "upper" or "undecided", or NULL if there was no test */
} fanorona_match_result;

/* Plays each opening twice, with the colours swapped. A player forfeits a game by an illegal turn,
 * or by crashing or being late. It fails if a program cannot play at all, or if it is stopped. The
 * pairs of games that had ended by then stay in `records`. */
bool fanorona_play_match(const fanorona_match *match, fanorona_match_result *result,
                         fanorona_error *error);

#ifdef __cplusplus
}
#endif

#endif
