// Turns a request away before it is whole, which the HTTP library cannot do, with the API's error.
#pragma once

#include "http/request.h"

// It closes the socket for writing only, so that the rest of the request can still be read.
void turn_away(int socket, int status, const Address *client);
