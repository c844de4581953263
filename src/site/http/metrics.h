// The server's figures, in Prometheus's text format. Like the log, they belong to the process.
// Only the event loop's thread may call these.
#pragma once

#include "http/answer.h"

#include <sqlite3.h>

void metrics_count_answer(int status, double elapsed_ms);

Answer metrics_answer(sqlite3 *database, int streams);
