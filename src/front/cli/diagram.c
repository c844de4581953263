#include "cli/diagram.h"

#include "notation/turn_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *line;
    const char *stones[2];
    const char *taken;
    const char *reset;
} Palette;

Bitboard last_taken(const Game *game) {
    if (game->length == 0)
        return 0;
    const Position *before = game_position_at(game, game->length - 1);
    Side victim = other_side(before->side);
    return before->stones[victim] & ~game_position(game)->stones[victim];
}

Marks marks_for(const Game *game, const Moment *moment) {
    StepList legal;
    steps_list(game->rules, moment, &legal);
    Marks marks = {.taken = in_chain(moment) ? 0 : last_taken(game)};
    for (int i = 0; i < legal.count; i++)
        if (legal.steps[i].capture != QUIET)
            marks.highlighted |= point_bit(legal.steps[i].from);
    return marks;
}

void print_steps(const Rules *rules, const Moment *moment) {
    StepList legal;
    steps_list(rules, moment, &legal);
    steps_sort(&legal);
    for (int i = 0; i < legal.count; i++) {
        printf("%s%s", i > 0 && i % 6 == 0 ? "\n  " : "  ", step_text(legal.steps[i]).text);
        if (legal.steps[i].capture != QUIET)
            printf(" x%d", count_points(step_taken(rules, &moment->position, legal.steps[i])));
    }
    puts(legal.count ? "" : "No step is legal.");
}

static Palette choose_palette(void) {
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    if (!isatty(STDOUT_FILENO) || (no_color && *no_color) ||
        (terminal && !strcmp(terminal, "dumb")))
        return (Palette){"", {"", ""}, "", ""};
    return (Palette){"\033[0;2m", {"\033[0;1;33m", "\033[0;1;36m"}, "\033[0;31m", "\033[0m"};
}

static void print_point(const Palette *palette, const Position *position, Marks marks,
                        Point point) {
    for (Side side = WHITE; side <= BLACK; side++) {
        if (has_point(position->stones[side], point)) {
            printf(has_point(marks.highlighted, point) ? "%s[%c]" : "%s %c ", palette->stones[side],
                   side == WHITE ? 'W' : 'B');
            return;
        }
    }
    bool taken = has_point(marks.taken, point);
    printf("%s %c ", taken ? palette->taken : palette->line, taken ? 'x' : '.');
}

static void print_lines_below(const Palette *palette, const Rules *rules, int rank) {
    printf("    %s|", palette->line);
    for (int file = 0; file + 1 < rules->files; file++) {
        bool falls = joined(point_bit(point_at(file, rank)), rules->points, SOUTH_EAST);
        printf(" %c |", falls ? '\\' : '/');
    }
    printf("%s\n", palette->reset);
}

void diagram_print(const Rules *rules, const Position *position, Marks marks) {
    Palette palette = choose_palette();
    // The lines are the same from either side.
    int top = board_ranks(rules->points) - 1;
    for (int rank = top; rank >= 0; rank--) {
        int shown_rank = marks.flipped ? top - rank : rank;
        printf(" %d ", shown_rank + 1);
        for (int file = 0; file < rules->files; file++) {
            if (file > 0)
                printf("%s-", palette.line);
            print_point(&palette, position, marks,
                        point_at(marks.flipped ? rules->files - 1 - file : file, shown_rank));
        }
        printf("%s\n", palette.reset);
        if (rank > 0)
            print_lines_below(&palette, rules, rank);
    }
    printf(" ");
    for (int file = 0; file < rules->files; file++)
        printf("   %c", 'a' + (marks.flipped ? rules->files - 1 - file : file));
    printf("\n");
}
