// A QR code for a terminal.
#pragma once

#include "base/text.h"

// Appends lines of half blocks, in black on white whatever the terminal's own colours are.
void qr_code_append(Text *lines, const char *content);
