// Turns a request away before it is whole, which the HTTP library cannot do, with the API's error.
#pragma once

#include "http/address.h"

// The denial is that it is malformed, too slow or too large, or that the server is busy.
// It closes the socket for writing only, so that the rest of the request can still be read.
void turn_away(int socket, Denial denial, const Address *client);
