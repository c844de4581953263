// Each prints one file, from the commands' own declarations.
#pragma once

void print_man_page(void);
void print_bash_completion(void);
void print_zsh_completion(void);
void print_fish_completion(void);
