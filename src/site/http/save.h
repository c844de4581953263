// One save, from the request's body to its answer. It may take many seconds.
#pragma once

#include "hall/store.h"
#include "http/answer.h"

#include <stdatomic.h>

// Frees the body as soon as it is parsed. Gives up with a 503 once `stopping` is set.
Answer save_run(Store *store, Text *body, atomic_bool *stopping);
