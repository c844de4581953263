// A record's tags, variations and remarks, to and from the page. There a turn is known by its path:
// the turns that lead to it, its own included, with spaces between. A seed passes neither way.
#pragma once

#include "notation/record.h"

// The member "tags".
void describe_tags(Text *out, const Tags *tags);

// The members of an Annotated.
bool describe_annotations(Text *out, const Record *record, Error *error);

// Both texts have an entry to a line, and tabs between its fields. A tag is a name and a value. A
// note is a path, which becomes a variation if it is new, then a mark and a comment, whose own
// lines end with carriage returns.
bool annotate(Record *record, const char *tags, const char *notes, Error *error);
