// Writes the man page and the shells' completions.
#include "base/text.h"
#include "manual/manual.h"

#include <stdio.h>

int main(int argc, char **argv) {
    static void (*const PRINTERS[])(void) = {print_man_page, print_bash_completion,
                                             print_zsh_completion, print_fish_completion};
    if (argc != 1 + (int)COUNT_OF(PRINTERS)) {
        fputs("Usage: make-manual MAN_PAGE BASH_FILE ZSH_FILE FISH_FILE\n", stderr);
        return 2;
    }
    for (int i = 1; i < argc; i++) {
        bool opened = freopen(argv[i], "w", stdout);
        if (opened)
            PRINTERS[i - 1]();
        if (!opened || fflush(stdout) != 0 || ferror(stdout)) {
            perror(argv[i]);
            return 1;
        }
    }
    return 0;
}
