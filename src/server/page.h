// Serves the files of the page.
#pragma once

#include "server/assets.h"

#include <event2/http.h>

// NULL if the page has no such file.
const Asset *page_find(const char *path);

void page_send(struct evhttp_request *request, const Asset *asset);
