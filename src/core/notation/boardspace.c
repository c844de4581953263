#include "notation/boardspace.h"

#include "base/unicode.h"
#include "base/words.h"

#include <string.h>

Boardspace boardspace_start(Record *record) {
    record->game = game_start(&TRADITIONAL_RULES, &TRADITIONAL_RULES.start);
    return (Boardspace){.record = record, .tree = &record->annotations};
}

static const char *next_word(Words *rest) {
    const char *word = words_next(rest);
    return word ? word : "";
}

static bool next_point(Words *rest, Point *point, Error *error) {
    const char *file = next_word(rest);
    const char *rank = next_word(rest);
    return (strlen(file) == 1 && strlen(rank) == 1 &&
            point_read(&TRADITIONAL_RULES, (char[]){*file, *rank}, point)) ||
           REFUSE(error, sgfPoint, "'%.10s %.10s' is not a point from A 1 to I 5", file, rank);
}

static bool resolve(const Boardspace *follower, const Path *path, Turn *turn, Moment *after,
                    Error *error) {
    const Game *game = &follower->record->game;
    Moment before = moment_at(game_position(game));
    if (!game_goes_on(game, error))
        return false;
    if (!path_resolve(game->rules, &before, path, turn, error))
        return false;
    *after = turn_play(game->rules, &before, turn);
    return true;
}

static bool add_step(Path *path, Point from, Point to, Capture letter, Error *error) {
    if (path->length > 0 && path->points[path->length] != from)
        return REFUSE(error, sgfOtherStone, "only the stone on %s may go on",
                      point_text(path->points[path->length]).text);
    if (path->length == MAX_TURN_STEPS)
        return REFUSE(error, longTurn, "a turn has at most %d steps", MAX_TURN_STEPS);
    path->points[path->length] = from;
    path->letters[path->length++] = letter;
    path->points[path->length] = to;
    return true;
}

static bool move(Boardspace *follower, Words *rest, Capture letter, Error *error) {
    Point from = 0;
    Point to = 0;
    follower->holding = false;
    return next_point(rest, &from, error) && next_point(rest, &to, error) &&
           add_step(&follower->path, from, to, letter, error);
}

static bool capture(Boardspace *follower, Words *rest, Error *error) {
    const char *way = next_word(rest);
    if (!same_word(way, "A") && !same_word(way, "W"))
        return REFUSE(error, sgfCapture, "a capture is A or W, not '%.10s'", way);
    return move(follower, rest, same_word(way, "A") ? APPROACH : WITHDRAWAL, error);
}

// Lifting a stone takes its last step back, unless that step has already captured.
static bool pick(Boardspace *follower, Words *rest, Error *error) {
    Path *path = &follower->path;
    if (!next_point(rest, &follower->held, error))
        return false;
    follower->holding = true;
    Turn turn;
    Moment after;
    if (path->length > 0 && follower->held == path->points[path->length] &&
        !(resolve(follower, path, &turn, &after, &(Error){0}) &&
          turn.steps[turn.length - 1].capture != QUIET))
        follower->held = path->points[--path->length];
    return true;
}

// Putting it where it came from takes back any step.
static bool drop(Boardspace *follower, Words *rest, Error *error) {
    Path *path = &follower->path;
    Point to = 0;
    if (!next_point(rest, &to, error) ||
        (!follower->holding && !REFUSE(error, sgfNotHeld, "no stone was picked up")))
        return false;
    follower->holding = false;
    if (path->length > 0 && to == path->points[path->length - 1]) {
        path->length--;
        return true;
    }
    return to == follower->held || add_step(path, follower->held, to, QUIET, error);
}

static bool name_run(Boardspace *follower, Words *rest, Error *error) {
    Point named = 0;
    if (!next_point(rest, &named, error))
        return false;
    Path *path = &follower->path;
    for (Capture letter = APPROACH; path->length > 0 && letter <= WITHDRAWAL; letter++) {
        path->letters[path->length - 1] = letter;
        Turn turn;
        Moment after;
        if (!resolve(follower, path, &turn, &after, error))
            continue;
        const Game *game = &follower->record->game;
        Moment before = moment_at(game_position(game));
        turn.length--;
        before = turn_play(game->rules, &before, &turn);
        if (has_point(step_taken(game->rules, &before.position, turn.steps[turn.length]), named))
            return true;
    }
    return REFUSE(error, sgfNoRun, "the last step takes no run with %s in it",
                  point_text(named).text);
}

static bool confirm(Boardspace *follower, Side side, Error *error) {
    Game *game = &follower->record->game;
    Path path = follower->path;
    follower->path.length = 0;
    if (path.length > 0 && follower->record->stated != UNFINISHED)
        return REFUSE(error, over, "the game is over, %s", result_text(follower->record->stated));
    if (follower->proposed != UNFINISHED)
        follower->record->stated = follower->proposed;
    if (path.length == 0 || follower->proposed != UNFINISHED)
        return true;
    Turn turn;
    Moment after;
    return (side == game_position(game)->side ||
            REFUSE(error, sgfOutOfTurn, "it is the other player's turn")) &&
           resolve(follower, &path, &turn, &after, error) &&
           (game_play(game, &turn) || FAIL(error, OUT_OF_MEMORY));
}

static bool begin(Boardspace *follower, const char *player, Error *error) {
    Game *game = &follower->record->game;
    if (game->length > 0 || (!same_word(player, "P0") && !same_word(player, "P1")))
        return REFUSE(error, sgfStart, "a game is started once, with Start P0 or Start P1");
    game->start.side = (Side)(same_word(player, "P1") ^ follower->colours_swapped);
    return true;
}

static bool is_among(const char *word, const char *const *words) {
    while (*words && !same_word(word, *words))
        words++;
    return *words != NULL;
}

static void drop_open_turn(Boardspace *follower) {
    follower->path.length = 0;
    follower->holding = false;
    follower->proposed = UNFINISHED;
}

// It puts back a lifted stone, or else all since the last `done`. How far it goes past that depends
// on who was playing, which a record does not say.
static bool undo(Boardspace *follower, Error *error) {
    if (follower->holding)
        follower->holding = false;
    else if (follower->path.length > 0 || follower->proposed != UNFINISHED)
        drop_open_turn(follower);
    else
        return REFUSE(error, sgfUndo,
                      "an Undo after done does not say how many turns it takes back");
    return true;
}

// A second Resign or AcceptDraw before `done` withdraws the first.
static bool note(Boardspace *follower, Side side, const char *command, const char *rest,
                 Error *error) {
    static const char *const IDLE[] = {"time", "ranking", "OfferDraw", NULL};
    if (same_word(command, "id")) {
        rest += strspn(rest, " \"");
        utf8_copy(follower->names[side], sizeof follower->names[side], rest, strcspn(rest, "\"\n"));
    } else if (same_word(command, "Resign") || same_word(command, "AcceptDraw")) {
        Result result = same_word(command, "Resign") ? win_for(other_side(side)) : DRAWN;
        follower->proposed = follower->proposed == result ? UNFINISHED : result;
    } else if (same_word(command, "DeclineDraw")) {
        follower->proposed = follower->proposed == DRAWN ? UNFINISHED : follower->proposed;
    } else if (same_word(command, "WinOnTime")) {
        drop_open_turn(follower);
        follower->record->stated = win_for(side);
    } else if (same_word(command, "Reset")) {
        drop_open_turn(follower);
    } else if (same_word(command, "Undo")) {
        return undo(follower, error);
    } else if (!is_among(command, IDLE)) {
        return REFUSE(error, sgfCommand,
                      "'%.20s' is not a command of play, such as Capture, Move, Pickb or done",
                      command);
    }
    return true;
}

static bool obey(Boardspace *follower, Side side, Words rest, Error *error) {
    const char *command = next_word(&rest);
    if (is_digit(command[0]))
        command = next_word(&rest);
    if (same_word(command, "Start"))
        return begin(follower, next_word(&rest), error);
    if (same_word(command, "Capture"))
        return capture(follower, &rest, error);
    if (same_word(command, "Move"))
        return move(follower, &rest, QUIET, error);
    if (same_word(command, "Pickb"))
        return pick(follower, &rest, error);
    if (same_word(command, "Dropb"))
        return drop(follower, &rest, error);
    if (same_word(command, "Remove"))
        return name_run(follower, &rest, error);
    if (same_word(command, "done"))
        return confirm(follower, side, error);
    return note(follower, side, command, rest.rest, error);
}

static bool is_play(Words rest) {
    static const char *const PLAY[] = {"Capture",   "Move", "Pickb",  "Dropb",
                                       "Remove",    "done", "Resign", "AcceptDraw",
                                       "WinOnTime", "Undo", NULL};
    return is_digit(*next_word(&rest)) && is_among(next_word(&rest), PLAY);
}

bool boardspace_take(Boardspace *follower, const char *name, char *value, Error *error) {
    Words rest = {value};
    const Game *game = &follower->record->game;
    if (same_word(name, "SU") && !(follower->marked = same_word(next_word(&rest), "fanorona")))
        return REFUSE(error, sgfOtherGame, "this is a record of another game than Fanorona");
    if (same_word(name, "C")) {
        Annotations *tree = follower->tree;
        annotations_comment(tree, annotations_reach(tree, game, &follower->commented),
                            scanner_open(value));
        return !tree->failed || FAIL(error, OUT_OF_MEMORY);
    }
    if (same_word(name, "RE"))
        utf8_copy(follower->outcome, sizeof follower->outcome, value, strlen(value));
    if (same_word(name, "CM"))
        follower->colours_swapped = value[0] == '1';
    if (!same_word(name, "P0") && !same_word(name, "P1"))
        return !is_play(rest) ||
               REFUSE(error, sgfPlayer, "a command of play belongs to P0 or P1, not to '%s'", name);
    return obey(follower, (Side)((name[1] == '1') ^ follower->colours_swapped), rest, error) ||
           FAIL_AT(error, "%s", blame_next_turn(game, error).text);
}

// The header's result counts where neither the board nor a command has given one.
static bool read_outcome(Boardspace *follower, Error *error) {
    static const char WON_BY[] = "Game won by ";
    static const char *const DRAWS[] = {"The game is a draw", "Draw", "0", NULL};
    static const char *const OPEN[] = {"", "?", "Void", NULL};
    const char *outcome = follower->outcome;
    Result *stated = &follower->record->stated;
    if (record_result(follower->record) != UNFINISHED || is_among(outcome, OPEN) ||
        result_read(outcome, stated))
        return true;
    if (is_among(outcome, DRAWS))
        *stated = DRAWN;
    bool names_winner = strncmp(outcome, WON_BY, strlen(WON_BY)) == 0 &&
                        !same_word(follower->names[WHITE], follower->names[BLACK]);
    for (Side side = WHITE; names_winner && side <= BLACK; side++)
        if (same_word(outcome + strlen(WON_BY), follower->names[side]))
            *stated = win_for(side);
    return *stated != UNFINISHED ||
           REFUSE(error, sgfResult, "RE[%.40s] names neither one of the players nor a draw",
                  outcome);
}

bool boardspace_is_between_turns(const Boardspace *follower) {
    return follower->path.length == 0 && !follower->holding && follower->proposed == UNFINISHED;
}

bool boardspace_end_line(Boardspace *follower, Error *error) {
    const Game *game = &follower->record->game;
    return confirm(follower, game_position(game)->side, error) ||
           FAIL_AT(error, "%s", blame_next_turn(game, error).text);
}

bool boardspace_finish(Boardspace *follower, Error *error) {
    if (!follower->marked)
        return REFUSE(error, sgfUnmarked, "this SGF is not marked SU[fanorona]");
    if (!boardspace_end_line(follower, error))
        return false;
    Tags *tags = &follower->record->tags;
    return read_outcome(follower, error) &&
           (!follower->names[WHITE][0] || tags_add(tags, "White", follower->names[WHITE], error)) &&
           (!follower->names[BLACK][0] || tags_add(tags, "Black", follower->names[BLACK], error));
}
