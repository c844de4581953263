// What `serve --classroom` shows in the teacher's terminal.
#pragma once

#include "http/listener.h"

// Prints the teacher's link and the pupils' addresses, and prints those again whenever they change.
// In a terminal with a display it also opens the link in the browser.
void classroom_welcome(const Listener *listener, const char *secret);
