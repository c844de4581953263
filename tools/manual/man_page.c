#include "cli/commands.h"
#include "manual/manual.h"

#include <stdio.h>

static const char OPENING[] =
    ".TH FANORONA 6 \"\" \"fanorona " FANORONA_VERSION "\" Games\n"
    ".SH NAME\n"
    "fanorona \\- play, study and host the board game of Madagascar\n"
    ".SH SYNOPSIS\n"
    ".B fanorona\n.I COMMAND\n.RI [ options ]\n.br\n"
    ".B fanorona \\-\\-help | \\-\\-version\n"
    ".SH DESCRIPTION\n"
    "To play in a browser, run\n.B fanorona serve\nand open the address that it prints.\n"
    "To play in the terminal, run\n.BR \"fanorona play\" .\n"
    ".PP\n"
    "Results go to standard output, and progress and errors to standard error.\n"
    "A file to be read may be \\-, for standard input.\n"
    ".SH COMMANDS\n";

static const char CLOSING[] =
    ".SH EXIT STATUS\n"
    "0 for success, 1 for refused input and 2 for wrong usage.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B XDG_DATA_HOME\n"
    "Games, tables and the Hall of Fame are kept in its folder\n.IR fanorona ,\n"
    "or else in\n.IR ~/.local/share/fanorona .\n"
    ".TP\n.B NO_COLOR\nIf set, boards are plain text.\n"
    ".SH SEE ALSO\n"
    "The manual, with the rules and notation, is installed in\n.IR share/doc/fanorona .\n";

// Left alone, troff would turn dashes and quotes into ones that a shell does not take.
static void print_literal(const char *text) {
    fputs("\\&", stdout);
    for (; *text; text++) {
        const char *escape = *text == '-'    ? "\\-"
                             : *text == '\'' ? "\\(aq"
                             : *text == '\\' ? "\\e"
                                             : NULL;
        fputs(escape ? escape : (char[]){*text, '\0'}, stdout);
    }
}

static void print_command(const Command *command) {
    printf(".SS %s", command->name);
    for (int i = 0; i < MAX_OPERANDS && command->operands[i]; i++)
        printf(" \\fI%s\\fP", command->operands[i]);
    putchar('\n');
    print_literal(command->summary);
    puts(".");
    for (int i = 0; i < option_count(command); i++) {
        const Option *option = &command->options[i];
        fputs(".TP\n\\fB\\-\\-", stdout);
        print_literal(option->name);
        printf("\\fR \\fI%s\\fR\n", option->placeholder ? option->placeholder : "");
        print_literal(option->help);
        putchar('\n');
    }
    puts(".PP\nExample:\n.RS\n.EX");
    print_literal(command->example);
    puts("\n.EE\n.RE");
}

void print_man_page(void) {
    fputs(OPENING, stdout);
    for (size_t i = 0; COMMANDS[i]; i++)
        print_command(COMMANDS[i]);
    fputs(CLOSING, stdout);
}
