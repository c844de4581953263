#include "base/numbers.h"
#include "cli/check_proof.h"
#include "cli/endgame_options.h"
#include "endgame/lead.h"
#include "endgame_files/house_build.h"
#include "notation/position_text.h"
#include "proof/proof_file.h"
#include "system/system.h"

#include <inttypes.h>
#include <stdio.h>

enum { USUAL_STONES = 6 };

typedef struct {
    BuildOrder order;
    int clock;
    bool json;
    const Arguments *arguments;
} Task;

static bool read_task(const Arguments *arguments, int stones, Task *task, Error *error) {
    BuildOrder *order = &task->order;
    *order = (BuildOrder){
        {0}, option_value(arguments, "lead"), stones, processor_count(), USUAL_CHECKPOINT_SECONDS};
    if (!option_table_rules(arguments, &order->folder.rules, error))
        return false;
    if (option_value(arguments, "proof") &&
        (order->lead || option_value(arguments, "rules") || option_value(arguments, "stones")))
        return FAIL(
            error, "--proof says which tables to build, so leave out --rules, --lead and --stones");
    if (order->lead && order->folder.rules != &HOUSE_RULES)
        return FAIL(error, "--lead needs --rules house");
    if (option_value(arguments, "clock") && !is_exact_house(order))
        return FAIL(error, "--clock is only for the exact tables of --rules house");
    Range range = {order->lead ? 3 : 2,
                   is_exact_house(order) ? MAX_HOUSE_STONES : MAX_TABLE_STONES};
    order->stones = least(stones, range.most);
    return option_number(arguments, "stones", range, &order->stones, error) &&
           option_number(arguments, "threads", (Range){1, MAX_THREADS}, &order->threads, error) &&
           option_number(arguments, "clock", (Range){0, HOUSE_STEP_LIMIT}, &task->clock, error) &&
           option_checkpoint(arguments, &order->checkpoint_seconds, error);
}

static int with_task(const Arguments *arguments, int stones, bool (*run)(const Task *, Error *)) {
    Task task = {.json = option_value(arguments, "json"), .arguments = arguments};
    BuildOrder *order = &task.order;
    Error error;
    if (!read_task(arguments, stones, &task, &error))
        return misuse(arguments, &error);
    Text folder = {0};
    bool done = option_folder(arguments, &folder, &error);
    order->folder.path = text_string(&folder);
    if (done && order->stones == 0 && (order->stones = tablebase_stones(order)) == 0)
        done =
            FAIL(&error, "%s: there are no tables; 'fanorona tables build%s%s' makes them",
                 order->folder.path, rules_flag(order->folder.rules), order->lead ? " --lead" : "");
    done = done && run(&task, &error);
    text_free(&folder);
    return done ? 0 : refuse(&error);
}

static bool conclude(const Task *task, const char *state) {
    // An Error's text is safe to print, whatever the folder is called.
    Error line;
    error_set(&line, "%s", task->order.folder.path);
    if (task->json)
        print_json(json_pack("{sssisb}", "folder", line.message, "stones", task->order.stones,
                             state, true));
    else
        printf("The %stables of up to %d stones in %s are %s.\n",
               task->order.lead               ? "lead "
               : is_exact_house(&task->order) ? "house "
                                              : "",
               task->order.stones, line.message, state);
    return true;
}

static bool build(const Task *task, Error *error) {
    return tablebase_build(&task->order, error) && conclude(task, "built");
}

// A smaller board's tables are solved in memory, whenever they are needed.
static bool build_what_it_needs(const Proof *proof, BuildOrder order, Error *error) {
    if (proof->problem.rules.points != FULL_BOARD)
        return true;
    order.lead = plays_for_lead(&proof->problem.rules);
    order.folder.rules = order.lead ? &HOUSE_RULES : &TRADITIONAL_RULES;
    order.stones = proof->endgame_stones;
    BuildOrder exact = order;
    exact.lead = false;
    exact.stones = order.lead ? proof->exact_house_stones : 0;
    return (order.stones < 2 || tablebase_build(&order, error)) &&
           (exact.stones < 2 || tablebase_build(&exact, error));
}

static bool build_for_proof(const Task *task, Error *error) {
    const char *path = option_value(task->arguments, "proof");
    const BuildOrder *order = &task->order;
    Proof proof;
    bool sound = proof_read(path, &proof, error) && build_what_it_needs(&proof, *order, error) &&
                 check_with_progress(&proof, path, order->folder.path, order->threads, error) &&
                 (print_proved(task->arguments, &proof) == 0 || FAIL(error, OUT_OF_MEMORY));
    proof_free(&proof);
    return sound;
}

static bool verify(const Task *task, Error *error) {
    return tablebase_verify(&task->order, error) && conclude(task, "verified");
}

static json_t *counts_json(const uint64_t counts[3]) {
    return json_pack("{sIsIsI}", "wins", (json_int_t)counts[0], "draws", (json_int_t)counts[1],
                     "losses", (json_int_t)counts[2]);
}

static json_t *summary_json(Material material, const EndgameTableSummary *summary) {
    const Census *census = &summary->census;
    Position longest = {.stones = {census->longest_stones[WHITE], census->longest_stones[BLACK]}};
    return json_pack(
        "{sisisosos{sIss}s{sIsI}}", "toMove", material.own, "other", material.other, "folded",
        counts_json(census->folded), "unfolded", counts_json(census->unfolded), "longestWin",
        "distance", (json_int_t)census->longest, "position",
        position_text(&TRADITIONAL_RULES, &longest).text, "bytes", "fates",
        (json_int_t)summary->bytes[WDL_FILE], "distances", (json_int_t)summary->bytes[DTC_FILE]);
}

static void print_counts(Material material, const Census *census) {
    printf("%d-%d", material.own, material.other);
    for (int i = 0; i < 6; i++)
        printf("\t%" PRIu64, i < 3 ? census->folded[i] : census->unfolded[i - 3]);
    putchar('\n');
}

static bool count_table(const Task *task, Material material, EndgameTableSummary *summary,
                        Error *error) {
    const EndgameTableFolder *folder = &task->order.folder;
    return is_exact_house(&task->order)
               ? house_count(folder->path, material, task->clock, summary, error)
               : tablebase_summary(folder, material, summary, error) == FILE_SOUND;
}

static bool stats(const Task *task, Error *error) {
    EndgameTableSummary summaries[MAX_TABLE_STONES * MAX_TABLE_STONES / 2];
    Material materials[COUNT_OF(summaries)];
    int count = 0;
    for (int place = 0; place < tables_up_to(task->order.stones); place++) {
        if (task->order.lead && !table_exists(&HOUSE_RULES, material_at(place)))
            continue;
        materials[count] = material_at(place);
        if (!count_table(task, material_at(place), &summaries[count++], error))
            return false;
    }
    if (task->json) {
        json_t *tables = json_array();
        for (int place = 0; place < count; place++)
            json_array_append_new(tables, summary_json(materials[place], &summaries[place]));
        return print_json(json_pack("{so}", "tables", tables)) == 0 || FAIL(error, OUT_OF_MEMORY);
    }
    puts("# stones: to move - other\twins\tdraws\tlosses\twins, not folded by "
         "symmetry\tdraws\tlosses");
    for (int place = 0; place < count; place++)
        print_counts(materials[place], &summaries[place].census);
    return true;
}

static int run_build(const Arguments *arguments) {
    // The data folder is private, though a folder of tables is not. The build reports any failure.
    Text usual = {0};
    if (!option_value(arguments, "dir"))
        data_path("tables", &usual, &(Error){0});
    text_free(&usual);
    return with_task(arguments, USUAL_STONES,
                     option_value(arguments, "proof") ? build_for_proof : build);
}

static int run_verify(const Arguments *arguments) {
    return with_task(arguments, 0, verify);
}

static int run_stats(const Arguments *arguments) {
    return with_task(arguments, 0, stats);
}

#define LEAD_OPTION                                                                                \
    { "lead", NULL, "under house rules, the lead tables that proofs use" }
#define BUILT_STONES_OPTION                                                                        \
    { "stones", "N", "2 to 8 (default: all that are there)" }

const Command TABLES_BUILD_COMMAND = {
    .name = "tables build",
    .summary = "Solve the endgames, or resume solving them",
    .options = {FOLDER_OPTION,
                TABLE_RULES_OPTION,
                LEAD_OPTION,
                {"stones", "N", "2 to 8 (default: 6); exact house tables stop at 5"},
                {"proof", "FILE", "build what this proof needs, and then check it"},
                ALL_CORES_OPTION,
                CHECKPOINT_OPTION,
                JSON_OPTION},
    .example = "fanorona tables build --stones 7",
    .run = run_build,
};

const Command TABLES_VERIFY_COMMAND = {
    .name = "tables verify",
    .summary = "Check every value in the tables against those that follow it",
    .options = {FOLDER_OPTION, TABLE_RULES_OPTION, LEAD_OPTION, BUILT_STONES_OPTION,
                ALL_CORES_OPTION, JSON_OPTION},
    .example = "fanorona tables verify --stones 5",
    .run = run_verify,
};

const Command TABLES_STATS_COMMAND = {
    .name = "tables stats",
    .summary = "Count each table's wins, draws and losses",
    .options = {FOLDER_OPTION,
                TABLE_RULES_OPTION,
                LEAD_OPTION,
                BUILT_STONES_OPTION,
                {"clock", "N", "under house rules, the steps played (default: 0)"},
                JSON_OPTION},
    .example = "fanorona tables stats --json",
    .run = run_stats,
};
