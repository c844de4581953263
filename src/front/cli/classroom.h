// What `serve --classroom` shows in the teacher's terminal.
#pragma once

#include "base/text.h"
#include "http/network.h"

// Where pupils go, with a QR code of the best address, or else how to get them a network.
void classroom_append_addresses(Text *text, const Network *network);

// Prints the teacher's link and the pupils' addresses, and prints those again whenever they change.
// In a terminal with a display it also opens the link in the browser.
void classroom_welcome(const Listener *listener, const char *secret);
