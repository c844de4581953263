// A server that runs as a classroom has one teacher, who is an ordinary lasting player.
#pragma once

#include "players/keys.h"

#include <string.h>

// It is the same in every database, so each start and each browser find the same player.
#define TEACHER_ID "theteacher"

static inline bool is_classroom(const Call *call) {
    return call->site && call->site->is_classroom;
}

static inline bool is_classroom_teacher(const Account *account) {
    return strcmp(account->id.text, TEACHER_ID) == 0;
}
