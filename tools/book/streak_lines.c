#include "book/streak_lines.h"

#include "engine/key.h"
#include "streak/opponent.h"

enum { NODES = 400000, LINES = 6, SOUND_WITHIN = 200, CLEARLY_WON = 350, MOST_TURNS = 6 };

// Enough seeds to see each way that ties fall, at a streak at which it is never careless.
enum { SEEDS = 64, HIGH_STREAK = 1000 };

enum { MAX_STUDIES = 20000 };

typedef struct {
    Position position;
    int score;
    int count;
    Position sound[LINES];
} Study;

typedef struct {
    Master *master;
    StreakLineVisitor *visit; // NULL while it is only searching
    void *context;
    int count;
    Study studies[MAX_STUDIES];
} Hunt;

static const Study *study(Hunt *hunt, const Position *position) {
    for (int i = 0; i < hunt->count; i++)
        if (same_position(&hunt->studies[i].position, position))
            return &hunt->studies[i];
    if (hunt->count == MAX_STUDIES)
        return NULL;
    Game game = game_start(&HOUSE_RULES, position);
    Analysis analysis;
    master_think(hunt->master, &game, &(Limits){.nodes = NODES, .lines = LINES},
                 &(MasterPlatform){0}, &analysis);
    Study *made = &hunt->studies[hunt->count++];
    *made = (Study){*position, .score = analysis.count > 0 ? analysis.lines[0].score : -WIN};
    for (int i = 0; i < analysis.count && analysis.lines[i].score >= made->score - SOUND_WITHIN;
         i++)
        made->sound[made->count++] =
            position_after(game.rules, position, &analysis.lines[i].turns[0]);
    return made;
}

static bool wins_within(Hunt *hunt, const Position *position, int turns);

static bool wins_after_every_reply(Hunt *hunt, const Position *position, int turns) {
    Position replies[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        Turn turn =
            opponent_turn((Opponent){(uint64_t)seed, HIGH_STREAK}, position, NULL, &(Cuts){0});
        replies[seed] = position_after(&HOUSE_RULES, position, &turn);
        bool seen = false;
        for (int i = 0; i < seed; i++)
            seen |= same_position(&replies[i], &replies[seed]);
        if (!seen && !wins_within(hunt, &replies[seed], turns))
            return false;
    }
    return true;
}

static bool wins_within(Hunt *hunt, const Position *position, int turns) {
    const Study *known = study(hunt, position);
    StreakLineVisitor *visit = hunt->visit;
    if (known && known->score >= CLEARLY_WON && visit)
        visit(position, &known->sound[0], hunt->context);
    if (!known || known->score >= CLEARLY_WON || turns == 0)
        return known && known->score >= CLEARLY_WON;
    for (int i = 0; i < known->count; i++) {
        hunt->visit = NULL;
        bool wins = wins_after_every_reply(hunt, &known->sound[i], turns - 1);
        hunt->visit = visit;
        if (wins && visit) {
            visit(position, &known->sound[i], hunt->context);
            wins_after_every_reply(hunt, &known->sound[i], turns - 1);
        }
        if (wins)
            return true;
    }
    return false;
}

bool streak_lines_find(Master *master, StreakLineVisitor *visit, void *context) {
    static Hunt hunt;
    hunt.master = master;
    hunt.visit = visit;
    hunt.context = context;
    for (int turns = 1; turns <= MOST_TURNS; turns++)
        if (wins_within(&hunt, &HOUSE_RULES.start, turns))
            return true;
    return false;
}
