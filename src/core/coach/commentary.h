// A review in English, and as an annotated record. The page has its own words for the same facts.
#pragma once

#include "coach/review.h"
#include "notation/record.h"

// Appends what is to be said of a turn that is not sound.
void comment_on_turn(const Verdict *verdict, Text *out);

// Appends the game with its marks and comments. There is a verdict for each turn.
void commentary_write(const Record *record, const Verdict *verdicts, Text *out);
