#include "cli/solve_report.h"

#include "base/text.h"
#include "base/unicode.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *value_name(const Problem *problem, const SolverState *state) {
    Side mover = problem->root.side;
    return goals_name(state->goals[mover], state->goals[other_side(mover)]);
}

void show_solving(Progress *progress, const Problem *problem, const SolverState *state) {
    char line[100];
    snprintf(line, sizeof line, "%.3g nodes; trying for '%s', which may take %.0g more expansions",
             (double)state->effort.nodes, value_name(problem, state), (double)state->cost);
    progress_say(progress, line);
}

void print_solved(const Arguments *arguments, const Problem *problem, const SolverState *state,
                  const Turn *turn, size_t choices) {
    TurnText text = problem_turn_text(problem, turn);
    if (option_value(arguments, "json")) {
        print_json(json_pack("{sssssIsIsIsisI}", "value", value_name(problem, state), "turn",
                             text.text, "nodes", (json_int_t)state->effort.nodes, "expansions",
                             (json_int_t)state->effort.expansions, "milliseconds",
                             (json_int_t)state->spent_ms, "tableStones", state->endgame_stones,
                             "choices", (json_int_t)choices));
        return;
    }
    fprintf(stderr, "Proved with %" PRIu64 " nodes in %.1f s.\n", state->effort.nodes,
            state->spent_ms / 1000);
    printf("%s\t%s\n", value_name(problem, state), text.text);
}

static size_t count_refuted(const OpenPositions *open) {
    size_t refuted = 0;
    for (size_t i = 0; i < open->count; i++)
        refuted += isinf(open->at[i].cost) != 0;
    return refuted;
}

void print_open_positions(const Problem *problem, const SolverState *state,
                          const OpenPositions *open) {
    fprintf(stderr,
            "After %" PRIu64 " nodes, the likeliest proof of '%s' is open "
            "at:\nstones\tpositions\tguessed expansions\tthe costliest\n",
            state->effort.nodes, value_name(problem, state));
    for (int stones = 2; stones <= 2 * MAX_STONES; stones++) {
        const OpenPosition *costliest = NULL;
        int count = 0;
        double cost = 0;
        for (size_t i = 0; i < open->count; i++) {
            const OpenPosition *each = &open->at[i];
            if (stones_in(&each->position) != stones || isinf(each->cost))
                continue;
            costliest = costliest && costliest->cost >= each->cost ? costliest : each;
            count++;
            cost += each->cost;
        }
        if (costliest)
            fprintf(stderr, "%d\t%d\t%.0g\t%s\n", stones, count, cost,
                    problem_position_text(problem, &costliest->position).text);
    }
    size_t refuted = count_refuted(open);
    if (refuted > 0)
        fprintf(stderr, "It fails in %zu more, so the search must find other turns.\n", refuted);
}

// The shell gets every byte back, even those that must not reach a terminal.
static void print_quoted(const char *flag, const char *text) {
    printf(" --%s '", flag);
    for (const char *end = text + strlen(text); text < end;) {
        const char *byte = text;
        int32_t character = utf8_next(&text, end);
        for (; byte < text; byte++) {
            if (character == '\'')
                fputs("'\\''", stdout);
            else if (is_printable(character) || character == '\n')
                putchar(*byte);
            else
                printf("'\"$(printf '\\%03o')\"'", (unsigned char)*byte);
        }
    }
    putchar('\'');
}

void print_part_commands(const Arguments *arguments, const Proof *top, const OpenPositions *open) {
    static const char *const PASSED_ON[] = {"dir",   "threads", "memory",
                                            "guide", "seed",    "checkpoint"};
    for (size_t i = 0; i < open->count; i++) {
        const Position *position = &open->at[i].position;
        printf("fanorona solve --rules %s --claim %s", top->problem.rules.name,
               goals_name(top->strategies[position->side].goal, NO_GOAL));
        if (has_weak_corners(&top->problem))
            fputs(" --weak-corners", stdout);
        print_quoted("position", problem_position_text(&top->problem, position).text);
        for (size_t k = 0; k < COUNT_OF(PASSED_ON); k++)
            if (option_value(arguments, PASSED_ON[k]))
                print_quoted(PASSED_ON[k], option_value(arguments, PASSED_ON[k]));
        print_quoted("proof", option_value(arguments, "proof"));
        printf(".%zu\n", i + 1);
    }
    size_t refuted = count_refuted(open);
    if (open->count == 0)
        fputs("The search has finished, so only join-proof is left to run.\n", stderr);
    else if (refuted > 0)
        fprintf(stderr,
                "The search has already refuted %zu of these %zu claims, so split again with more "
                "--seconds.\n",
                refuted, open->count);
    else
        fprintf(stderr, "Run these %zu commands, in any order or at once, and then join-proof.\n",
                open->count);
}
