// The server's figures, in Prometheus's text format.
#pragma once

#include "store/handler.h"

// Like the log, these counts belong to the process. Only the event loop's thread may use them.
void metrics_count_answer(int status, double elapsed_ms);
void metrics_append_counted(Text *out, int streams);

// Appends those of the database to the reply's text.
Handler metrics_append_stored;
