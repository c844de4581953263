// Smaller forms of some of libc's functions, for a module whose size matters more than its speed.
#include <stddef.h>

// printf links in the text of every system error, for a %m that the core never writes.
char *strerror(int number) {
    (void)number;
    static char none[] = "";
    return none;
}

// Each of these compiles to one instruction.
void *memcpy(void *to, const void *from, size_t size) {
    return __builtin_memcpy(to, from, size);
}

void *memset(void *to, int byte, size_t size) {
    return __builtin_memset(to, byte, size);
}
