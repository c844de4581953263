#include "strategist/guarantee.h"

#include "base/numbers.h"
#include "endgame/lead.h"
#include "proof/settled.h"
#include "rules/telo.h"

#include <limits.h>

// A win is looked for before every turn, however short the time, so it gets less work.
enum { WIN_WORK = 2000, CELL_WORK = 32, WORK_BETWEEN_POLLS = 256 };

// A turn takes one level, and one more for each doubling of the replies that it leaves open. So
// forcing lines are followed furthest.
enum { MAX_LEVEL = 24 };

_Static_assert(SPARE_TURNS >= 2 * MAX_LEVEL + 4, "the game holds the line being searched");

typedef struct {
    const Evidence *evidence;
    Judge judge;
    EndgameTables metered;
    Game *game; // which ends in the position being searched
    Allowance *allowance;
    int next_poll; // when so much work is left
    int stacked;
} Search;

static bool read_metered(void *source, Cell cell, ProbeKind probe, Value *value) {
    Search *search = source;
    const EndgameTables *tables = resident_tables(search->evidence->resident);
    search->allowance->work -= CELL_WORK;
    return tables->read(tables->source, cell, probe, value);
}

static void search_start(Search *search, const Evidence *evidence, Game *game, Goal goal,
                         Allowance *allowance) {
    *search = (Search){evidence,
                       {game->rules, game_position(game)->side, goal, &search->metered,
                        resident_exact_house(evidence->resident)},
                       *resident_tables(evidence->resident),
                       game,
                       allowance,
                       .next_poll = allowance->work - WORK_BETWEEN_POLLS};
    search->metered.read = read_metered;
    search->metered.source = search;
}

static bool is_spent(Search *search) {
    Allowance *allowance = search->allowance;
    if (allowance->is_interrupted && allowance->work < search->next_poll) {
        search->next_poll = allowance->work - WORK_BETWEEN_POLLS;
        if (allowance->is_interrupted(allowance->context))
            allowance->work = -1;
    }
    return allowance->work < 0;
}

static bool is_in_tables(const Rules *rules, const EndgameTables *tables,
                         const Position *position) {
    return !is_telo(rules) && !under_handicap(rules, position) &&
           stones_in(position) <= tables->stones;
}

// Only such a win can be spoiled by repetition, or by dawdling.
static bool races_the_clock(const Search *search) {
    return search->judge.goal == TO_WIN && !plays_for_lead(search->judge.rules);
}

static const Choice *choice_for(const Search *search, const Position *position, int clock) {
    const ChoiceIndex *index = &search->evidence->choices[search->judge.prover];
    Goal goal = index->strategy->goal;
    // Where quiet turns are counted, being early on the clock does a winner no harm.
    bool may_be_early = goal == TO_WIN && !plays_for_lead(search->judge.rules);
    return goal >= search->judge.goal
               ? choice_find(index, position, may_be_early ? UINT16_MAX : clock, clock)
               : NULL;
}

// How far a win has come since the last capture, by a number that each turn of the winner raises.
// `unknown` stands in if a table is damaged.
static int progress(const Search *search, const Position *position, int unknown) {
    if (!is_in_tables(search->judge.rules, &search->metered, position)) {
        const Choice *choice = choice_for(search, position, 0);
        return choice ? choice->latest : INT_MIN;
    }
    Value value = DRAW_VALUE;
    if (!tables_value(&search->metered, position, PROBE_DTC, &value))
        return unknown;
    Wdl winning = position->side == search->judge.prover ? WON : LOST;
    return value_wdl(value) == winning ? -value_distance(value) : INT_MIN;
}

// Whether the way to the win might cross a position that has stood twice. That takes a game in
// which earlier turns were not played for this win.
static bool may_repeat(const Search *search) {
    const Game *game = search->game;
    const Position *now = game_position(game);
    for (int i = game->length; i >= 0 && i > game->length - now->clock; i--) {
        if (game_times_stood(game, i) < 2)
            continue;
        if (now->side != search->judge.prover)
            return true;
        const Position *own = game_position_at(game, i + (game->length - i) % 2);
        if (progress(search, own, INT_MAX) > progress(search, now, INT_MIN))
            return true;
    }
    return false;
}

static void enter(Search *search, const Position *position) {
    search->game->turns[search->game->length++].after = *position;
}

static void leave(Search *search) {
    search->game->length--;
}

// What is known of the game's present position with no search.
static Finding cover(const Search *search) {
    const Position *position = game_position(search->game);
    Span span = {*position, position->clock};
    Verdict verdict = settle(&search->judge, &span);
    if (verdict != UNSETTLED && verdict != SUCCEEDS)
        return REFUTED;
    if (races_the_clock(search) && game_times_stood(search->game, search->game->length) >= 3)
        return REFUTED;
    bool covered = verdict == SUCCEEDS || (position->side == search->judge.prover &&
                                           choice_for(search, position, position->clock));
    if (!covered || !races_the_clock(search))
        return covered ? PROVED : UNDECIDED;
    bool is_over = position_outcome(search->judge.rules, position).result != UNFINISHED;
    return is_over || !may_repeat(search) ? PROVED : UNDECIDED;
}

static Finding cover_after(Search *search, const Position *after) {
    enter(search, after);
    Finding finding = cover(search);
    leave(search);
    return finding;
}

typedef struct {
    Search *search;
    Position *after; // the turns that take most come first
    int count;
} Turns;

static void list_turn(const Turn *turn, const Position *after, void *context) {
    (void)turn;
    Turns *turns = context;
    if (--turns->search->allowance->work < 0)
        return;
    int place = turns->count++;
    for (; place > 0 && stones_in(after) < stones_in(&turns->after[place - 1]); place--)
        turns->after[place] = turns->after[place - 1];
    turns->after[place] = *after;
}

// The list is whole unless the allowance is spent. The caller gives its room back.
static Turns list_turns(Search *search) {
    Turns turns = {search, search->evidence->stack + search->stacked, 0};
    Position position = *game_position(search->game);
    turns_visit(search->judge.rules, &position, list_turn, &turns);
    search->stacked += turns.count;
    return turns;
}

static Finding some_turn(Search *search, int most_levels, Position *chosen);

static int levels_for(int open_replies) {
    int levels = 0;
    while ((1 << levels) / 2 < open_replies)
        levels++;
    return levels;
}

static Finding weigh_replies(Search *search, Turns replies, int levels) {
    int open = 0;
    for (int i = 0; i < replies.count; i++) {
        Finding finding = cover_after(search, &replies.after[i]);
        if (finding == REFUTED)
            return REFUTED;
        if (finding == UNDECIDED)
            replies.after[open++] = replies.after[i];
        if (levels_for(open) > levels || search->allowance->work < 0)
            return UNDECIDED;
    }
    Finding finding = PROVED;
    for (int i = 0; i < open && finding == PROVED; i++) {
        enter(search, &replies.after[i]);
        finding = some_turn(search, levels - levels_for(open), &(Position){0});
        leave(search);
    }
    return finding;
}

// After a turn that leads to no covered position.
static Finding every_reply(Search *search, const Position *after, int levels) {
    enter(search, after);
    Turns replies = list_turns(search);
    Finding finding = is_spent(search) ? UNDECIDED : weigh_replies(search, replies, levels);
    search->stacked -= replies.count;
    leave(search);
    return finding;
}

static Finding weigh_turns(Search *search, Turns turns, int most_levels, Position *chosen) {
    for (int levels = -1; levels <= most_levels && turns.count > 0; levels++) {
        int open = 0;
        for (int i = 0; i < turns.count; i++) {
            if (search->allowance->work < 0)
                return UNDECIDED;
            *chosen = turns.after[i];
            Finding finding =
                levels < 0 ? cover_after(search, chosen) : every_reply(search, chosen, levels);
            if (finding == PROVED)
                return PROVED;
            if (finding == UNDECIDED)
                turns.after[open++] = *chosen;
        }
        turns.count = open;
    }
    return turns.count > 0 ? UNDECIDED : REFUTED;
}

// In a position that is not covered. It finds the turn that takes fewest levels.
static Finding some_turn(Search *search, int most_levels, Position *chosen) {
    Turns turns = list_turns(search);
    Finding finding =
        is_spent(search) ? UNDECIDED : weigh_turns(search, turns, most_levels, chosen);
    search->stacked -= turns.count;
    return finding;
}

// In a covered position. False only if a table is damaged.
static bool follow_cover(Search *search, Position *chosen) {
    const Position *position = game_position(search->game);
    if (settle(&search->judge, &(Span){*position, position->clock}) == UNSETTLED) {
        const Choice *choice = choice_for(search, position, position->clock);
        if (choice)
            *chosen = choice_play(&search->evidence->choices[position->side], choice, position);
        return choice != NULL;
    }
    Turns turns = list_turns(search);
    search->stacked -= turns.count;
    for (int i = 0; i < turns.count; i++) {
        *chosen = turns.after[i];
        if (settle(&search->judge, &(Span){*chosen, chosen->clock}) == SUCCEEDS &&
            (!races_the_clock(search) || chosen->clock == 0 ||
             progress(search, chosen, INT_MIN) > progress(search, position, INT_MAX)))
            return true;
    }
    return false;
}

int guarantee_work(const Evidence *evidence, const Position *position, Goal goal) {
    const Rules *rules = &evidence->proof.problem.rules;
    // In the tables a win is searched for only to get round a repetition.
    bool is_rare = !plays_for_lead(rules) &&
                   is_in_tables(rules, resident_tables(evidence->resident), position);
    return goal == TO_WIN && !is_rare ? WIN_WORK : MAX_WORK;
}

Goal guarantee_turn(const Evidence *evidence, Game *game, Position *after) {
    for (Goal goal = TO_WIN; goal > NO_GOAL; goal--) {
        Allowance allowance = {.work = MAX_WORK};
        Search search;
        search_start(&search, evidence, game, goal, &allowance);
        Finding finding = cover(&search);
        if (finding == PROVED && follow_cover(&search, after))
            return goal;
        allowance.work = guarantee_work(evidence, game_position(game), goal);
        if (finding == UNDECIDED && some_turn(&search, MAX_LEVEL, after) == PROVED)
            return goal;
    }
    return NO_GOAL;
}

Finding guarantee_other_turn(const Evidence *evidence, Game *game, Goal goal, const Position *after,
                             Allowance *allowance) {
    if (game_would_repeat(game, after))
        return goal == TO_HOLD ? PROVED : REFUTED;
    Search search;
    search_start(&search, evidence, game, goal, allowance);
    Position only = *after;
    return weigh_turns(&search, (Turns){&search, &only, 1}, MAX_LEVEL, &(Position){0});
}
