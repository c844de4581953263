// Prints the core's constants, and the names of its enums' values, as TypeScript.
#include "accounts/codes.h"
#include "accounts/devices.h"
#include "bot/bot.h"
#include "classes/limits.h"
#include "coach/lesson.h"
#include "coach/puzzle.h"
#include "coach/rating.h"
#include "coach/review.h"
#include "collections/collections.h"
#include "engine/levels.h"
#include "matchmaking/pairing.h"
#include "notation/position_text.h"
#include "notation/record.h"
#include "online/actions.h"
#include "online/games.h"
#include "players/name.h"
#include "players/proved_master.h"
#include "players/teacher.h"
#include "ratings/ratings.h"
#include "rules/telo.h"
#include "streak/verify.h"
#include "sync/sync.h"
#include "tournament/tournament.h"
#include "wasm/names.h"

#include <stdio.h>

#define NUMBER(name) printf("export const %s = %d;\n", #name, name)

// Prints `name` for each i below `count`, unless it is NULL: as a list, and as a type.
#define NAMES(list, type, count, name)                                                             \
    do {                                                                                           \
        printf("\nexport const " #list " = [");                                                    \
        for (int i = 0; i < (int)(count); i++)                                                     \
            print_name(name);                                                                      \
        puts("] as const;\nexport type " #type " = (typeof " #list ")[number];");                  \
    } while (0)

#define TABLE(list, type, table) NAMES(list, type, COUNT_OF(table), (table)[i])

static void print_name(const char *name) {
    if (name)
        printf("'%s', ", name);
}

static int rule_sets(void) {
    int count = 0;
    while (rules_at(count))
        count++;
    return count;
}

static int actions(void) {
    int count = 0;
    while (action_name(count))
        count++;
    return count;
}

static void print_online(void) {
    NUMBER(MAX_DEVICES);
    NUMBER(SHORT_CODE_DIGITS);
    NUMBER(RECOVERY_CODE_LETTERS);
    NUMBER(CARD_CODE_LETTERS);
    printf("export const TEACHER_ID = '%s';\n", TEACHER_ID);
    printf("export const PROVED_MASTER_ID = '%s';\n", PROVED_MASTER_ID);
    NUMBER(QUIET_TURNS_FOR_DRAW);
    NUMBER(MAX_CLASSES);
    NUMBER(MAX_PUPILS);
    NUMBER(MAX_MEMBERS);
    NUMBER(MAX_PUPIL_NAME_CHARACTERS);
    NUMBER(MAX_SET_WORK);
    NUMBER(MAX_SET_STEPS);
    NUMBER(MAX_SET_PUZZLES);
    NAMES(STAGES, Stage, STAGES, stage_name(i));
    NAMES(ABANDONMENTS, Abandonment, ABANDONMENTS, abandonment_name(i));
    NAMES(ACTIONS, Action, actions(), action_name(i));
    NAMES(RATED_RULES, RatedRules, RATED_RULE_SETS, RATED_RULES[i]->name);
}

static void print_traits(void) {
    puts("\n/** A vela has an eater, and is a handicap on its plain rules. */");
    puts("export const TRAITS = {");
    for (int i = 0; i < rule_sets(); i++) {
        const Rules *rules = rules_at(i);
        printf("'%s': { plain: '%s', captures: %s, eater: ", rules->name,
               rules_named(rules->variant)->name, is_telo(rules) ? "false" : "true");
        printf(rules->vela ? "'%s' },\n" : "%s },\n",
               rules->vela ? side_key(rules->eater) : "undefined");
    }
    puts("} as const;");
}

static void print_game(void) {
    NAMES(RULES, RulesName, rule_sets(), rules_at(i)->name);
    print_traits();
    NAMES(SIDES, Side, 2, side_key(i));
    NAMES(RESULTS, Result, DRAWN + 1, result_text(i));
    TABLE(STEP_KINDS, StepKind, CAPTURE_NAMES);
    NAMES(ENDINGS, Ending, ENDED_ON_TIME + 1, ending_name(i));
    TABLE(REFUSALS, Refusal, REFUSAL_NAMES);
    TABLE(EVENT_KINDS, EventKind, EVENT_NAMES);
    TABLE(PHASES, Phase, PHASE_NAMES);
}

static void print_coach(void) {
    TABLE(MARKS, Mark, MARK_NAMES);
    NAMES(GRADES, Grade, GRADES, grade_name(i));
    NAMES(REASONS, Reason, REASONS, reason_name(i));
    NAMES(GOALS, Goal, HOLD_FOR + 1, goal_name(i));
    NAMES(THEMES, Theme, THEMES, theme_name(i));
}

int main(void) {
    NUMBER(LEVELS);
    NUMBER(CERTAIN);
    NUMBER(HOUSE_STEP_LIMIT);
    NUMBER(MAX_RECORD_BYTES);
    NUMBER(MAX_NAME_CHARACTERS);
    NUMBER(MAX_NAME_BYTES);
    NUMBER(MAX_SHARED_WINS);
    NUMBER(MAX_STREAK);
    NUMBER(RATED_GAMES);
    NUMBER(MAX_LISTED_GAMES);
    NUMBER(MAX_SYNC_DOCUMENTS);
    NUMBER(MAX_DOCUMENT_NAME_BYTES);
    NUMBER(MAX_DOCUMENT_BYTES);
    NUMBER(MAX_PUBLISHED_BYTES);
    NUMBER(MAX_PUBLISHED_GAMES);
    NUMBER(MAX_PUBLISHED_COLLECTIONS);
    NUMBER(SYNC_BATCH_BYTES);
    NUMBER(FIRST_RATING);
    NUMBER(ACTIVE_DAYS);
    NUMBER(ANYONE_AFTER_MS);
    NUMBER(MAX_ROUNDS);
    NUMBER(MAX_CLOCK_SECONDS);
    NUMBER(MAX_INCREMENT_SECONDS);
    print_game();
    print_coach();
    print_online();
    return 0;
}
