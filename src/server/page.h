// Serves the files of the page.
#pragma once

#include "server/assets.h"
#include "server/connections.h"

// NULL if the page has no such file.
const Asset *page_find(const char *path);

void page_send(Exchange *exchange, const Asset *asset);
