// The engine's side of the Universal Game Interface.
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>

// Answers lines until `quit`, or until the input ends and any search with a limit has finished.
// A line that is refused gets an `info string`, and changes nothing; a `go` or a `query` then gets
// an empty answer too. The seed varies the book.
bool ugi_serve(int in, FILE *out, const char *name, uint64_t seed, Error *error);
