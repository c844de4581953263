// Each shell's script wraps the same `case` statement, in POSIX shell, and so gives the same
// answers.
#include "base/text.h"
#include "cli/commands.h"
#include "manual/manual.h"

#include <stdio.h>
#include <string.h>

// These two stand for the shell's own lists of paths.
#define FILES ":files"
#define FOLDERS ":folders"

static void print_values(const char *placeholder) {
    static const struct {
        const char *placeholder;
        const char *values;
    } KNOWN[] = {{"FILE", FILES},
                 {"D", FOLDERS},
                 {"COLOUR", "white black"},
                 {"WHO", "1 2 3 4 5 6 7 8 person"}};
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++)
        if (strcmp(placeholder, KNOWN[i].placeholder) == 0)
            fputs(KNOWN[i].values, stdout);
    for (size_t i = 0; strcmp(placeholder, "R") == 0 && rules_at(i); i++)
        printf("%s%s", i ? " " : "", rules_at(i)->name);
}

static void print_cases(const Command *command) {
    for (int i = 0; i < option_count(command); i++) {
        if (!command->options[i].placeholder)
            continue;
        printf("    \"%s \"*\"--%s \") echo ", command->name, command->options[i].name);
        print_values(command->options[i].placeholder);
        puts(" ;;");
    }
    bool takes_file = command->operands[0] && strcmp(command->operands[0], "FILE") == 0;
    printf("    \"%s \"*) case $2 in %s) echo --help", command->name, takes_file ? "-*" : "*");
    for (int i = 0; i < option_count(command); i++)
        printf(" --%s", command->options[i].name);
    printf(" ;; %sesac ;;\n", takes_file ? "*) echo " FILES " ;; " : "");
}

static int first_word_length(size_t index) {
    return (int)strcspn(COMMANDS[index]->name, " ");
}

// Commands that share a first word stand together.
static bool opens_group(size_t index) {
    return index == 0 || strncmp(COMMANDS[index]->name, COMMANDS[index - 1]->name,
                                 first_word_length(index) + 1) != 0;
}

// $1 is the words so far, each with a space after it, and $2 the one that is being typed.
static void print_choices(void) {
    puts("  case $1 in");
    for (size_t i = 0; COMMANDS[i]; i++)
        print_cases(COMMANDS[i]);
    fputs("    \"\") echo --help --version", stdout);
    for (size_t i = 0; COMMANDS[i]; i++)
        if (opens_group(i))
            printf(" %.*s", first_word_length(i), COMMANDS[i]->name);
    for (size_t i = 0; COMMANDS[i]; i++) {
        const char *second = strchr(COMMANDS[i]->name, ' ');
        if (second && opens_group(i))
            printf(" ;;\n    \"%.*s \") echo", first_word_length(i), COMMANDS[i]->name);
        fputs(second ? second : "", stdout);
    }
    puts(" ;;\n  esac");
}

void print_bash_completion(void) {
    puts("_fanorona_choices() {");
    print_choices();
    puts("}\n\n"
         "_fanorona() {\n"
         "  local word before= choices\n"
         "  for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do [[ $word == = ]] || "
         "before+=\"$word \"; done\n"
         "  choices=$(_fanorona_choices \"$before\" \"$2\")\n"
         "  case $choices in\n"
         "    " FILES ") compopt -o default ;;\n"
         "    " FOLDERS ") compopt -o dirnames ;;\n"
         "    *) mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$2\") ;;\n"
         "  esac\n"
         "}\n\n"
         "complete -F _fanorona fanorona");
}

void print_zsh_completion(void) {
    puts("#compdef fanorona\n\n_fanorona_choices() {");
    print_choices();
    puts("}\n\n"
         "local before=${words[2,CURRENT-1]}\n"
         "local choices=$(_fanorona_choices \"${before:+$before }\" \"$PREFIX\")\n"
         "case $choices in\n"
         "  " FILES ") _files ;;\n"
         "  " FOLDERS ") _files -/ ;;\n"
         "  *) compadd -- ${=choices} ;;\n"
         "esac");
}

void print_fish_completion(void) {
    puts("function __fanorona_complete\n"
         "  set -l words (commandline -opc)\n"
         "  set -l before (string join '' -- $words[2..]' ')\n"
         "  set -l typed (commandline -ct)\n"
         "  set -l choices (sh -c '");
    print_choices();
    puts("  ' sh \"$before\" \"$typed\")\n"
         "  switch \"$choices\"\n"
         "    case " FILES "\n      __fish_complete_path \"$typed\"\n"
         "    case " FOLDERS "\n      __fish_complete_directories \"$typed\"\n"
         "    case '*'\n      string split -n ' ' -- \"$choices\"\n"
         "  end\n"
         "end\n\n"
         "complete -c fanorona -f -a '(__fanorona_complete)'");
}
