#include "cli/table_options.h"
#include "notation/position_text.h"
#include "system/system.h"
#include "tablebase/build.h"

#include <inttypes.h>
#include <stdio.h>

enum { USUAL_STONES = 6 };

typedef struct {
    const char *folder;
    int stones;
    int threads;
    bool json;
} Task;

static int with_task(const Arguments *arguments, int stones, bool (*run)(const Task *, Error *)) {
    Task task = {NULL, stones, processor_count(), option_value(arguments, "json")};
    Error error;
    if (!option_number(arguments, "stones", (Range){2, MAX_TABLE_STONES}, &task.stones, &error) ||
        !option_number(arguments, "threads", (Range){1, MAX_THREADS}, &task.threads, &error))
        return misuse(arguments, &error);
    Text folder = {0};
    bool done = option_folder(arguments, &folder, &error);
    task.folder = text_string(&folder);
    if (done && task.stones == 0 && (task.stones = tablebase_stones(task.folder)) == 0)
        done = FAIL(&error, "%s: there are no tables; 'fanorona tables build' makes them",
                    task.folder);
    done = done && run(&task, &error);
    text_free(&folder);
    return done ? 0 : refuse(&error);
}

static bool conclude(const Task *task, const char *state) {
    // An Error's text is safe to print, whatever the folder is called.
    Error line;
    error_set(&line, "%s", task->folder);
    if (task->json)
        print_json(
            json_pack("{sssisb}", "folder", line.message, "stones", task->stones, state, true));
    else
        printf("The tables of up to %d stones in %s are %s.\n", task->stones, line.message, state);
    return true;
}

static bool build(const Task *task, Error *error) {
    return tablebase_build(task->folder, task->stones, task->threads, error) &&
           conclude(task, "built");
}

static bool verify(const Task *task, Error *error) {
    return tablebase_verify(task->folder, task->stones, task->threads, error) &&
           conclude(task, "verified");
}

static json_t *counts_json(const uint64_t counts[3]) {
    return json_pack("{sIsIsI}", "wins", (json_int_t)counts[0], "draws", (json_int_t)counts[1],
                     "losses", (json_int_t)counts[2]);
}

static json_t *summary_json(Material material, const TableSummary *summary) {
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

static bool stats(const Task *task, Error *error) {
    TableSummary summaries[MAX_TABLE_STONES * MAX_TABLE_STONES / 2];
    int count = tables_up_to(task->stones);
    for (int place = 0; place < count; place++)
        if (tablebase_summary(task->folder, material_at(place), &summaries[place], error) !=
            FILE_SOUND)
            return false;
    if (task->json) {
        json_t *tables = json_array();
        for (int place = 0; place < count; place++)
            json_array_append_new(tables, summary_json(material_at(place), &summaries[place]));
        return print_json(json_pack("{so}", "tables", tables)) == 0 || FAIL(error, OUT_OF_MEMORY);
    }
    puts("# stones: to move - other\twins\tdraws\tlosses\twins, not folded by "
         "symmetry\tdraws\tlosses");
    for (int place = 0; place < count; place++)
        print_counts(material_at(place), &summaries[place].census);
    return true;
}

static int run_build(const Arguments *arguments) {
    // The data folder is private, though a folder of tables is not. The build reports any failure.
    Text usual = {0};
    if (!option_value(arguments, "dir"))
        data_path("tables", &usual, &(Error){0});
    text_free(&usual);
    return with_task(arguments, USUAL_STONES, build);
}

static int run_verify(const Arguments *arguments) {
    return with_task(arguments, 0, verify);
}

static int run_stats(const Arguments *arguments) {
    return with_task(arguments, 0, stats);
}

#define ALL_CORES_OPTION                                                                           \
    { "threads", "N", "1 to 256 (default: one for each core)" }
#define BUILT_STONES_OPTION                                                                        \
    { "stones", "N", "2 to 8 (default: all that are there)" }

const Command TABLES_BUILD_COMMAND = {
    .name = "tables build",
    .summary = "Solve the endgames of the traditional game, or resume solving them",
    .options = {FOLDER_OPTION,
                {"stones", "N", "2 to 8 (default: 6)"},
                ALL_CORES_OPTION,
                JSON_OPTION},
    .example = "fanorona tables build --stones 7",
    .run = run_build,
};

const Command TABLES_VERIFY_COMMAND = {
    .name = "tables verify",
    .summary = "Check every value in the tables against those that follow it",
    .options = {FOLDER_OPTION, BUILT_STONES_OPTION, ALL_CORES_OPTION, JSON_OPTION},
    .example = "fanorona tables verify --stones 5",
    .run = run_verify,
};

const Command TABLES_STATS_COMMAND = {
    .name = "tables stats",
    .summary = "Count each table's wins, draws and losses",
    .options = {FOLDER_OPTION, BUILT_STONES_OPTION, JSON_OPTION},
    .example = "fanorona tables stats --json",
    .run = run_stats,
};
