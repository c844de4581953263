// Serves the files of the page.
#pragma once

#include "http/assets.h"
#include "http/connections.h"

// NULL if the page has no such file. The host's own page exists only if there is a host.
const Asset *page_find(const char *path, bool has_host, bool is_classroom);

void page_send(Request *request, const Asset *asset);
