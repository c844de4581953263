#include "rules/generator.h"

#include "rules/chain_walk.h"

typedef struct {
    Position *next;
    Position *end;
} Output;

ALWAYS_INLINE void add_to_output(const Position *after, void *context) {
    Output *output = context;
    if (output->next < output->end)
        *output->next++ = *after;
}

ALWAYS_INLINE int list_turns(bool bmi2, Task task, Position *after, int room) {
    Output output = {after, after + room};
    task.context = &output;
    generate((Build){bmi2, add_to_output}, task);
    return (int)(output.next - after);
}

MODERN_X86 static int list_turns_modern(const Rules *rules, const Position *position,
                                        Position *after, int room) {
    return list_turns(true, (Task){rules, position, NULL}, after, room);
}

__attribute__((noinline)) static int
list_turns_portable(const Rules *rules, const Position *position, Position *after, int room) {
    return list_turns(false, (Task){rules, position, NULL}, after, room);
}

int turns_generate(Instructions instructions, const Rules *rules, const Position *position,
                   Position *after, int room) {
    return instructions == BMI2_AND_AVX2 ? list_turns_modern(rules, position, after, room)
                                         : list_turns_portable(rules, position, after, room);
}
