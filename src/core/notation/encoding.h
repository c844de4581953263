// Turns a file's bytes into UTF-8 with \n line ends, however it was saved.
#pragma once

#include "base/error.h"
#include "base/text.h"

// Reads UTF-8 and UTF-16, with or without a byte order mark. A byte that is neither is taken as
// Windows-1252, which covers Latin-1. Refuses NUL, which no text has.
bool encoding_decode(const char *bytes, size_t length, Text *utf8, Error *error);
