// The tables of a folder, ready for probing from any thread through a cache of 16 MB. Those of up
// to four stones are also solved in memory, and so are there whatever the folder holds.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "tables/probe.h"

enum { BUILT_IN_STONES = 4 };

typedef struct Shelf Shelf;

// Told once of each file that is refused, on opening or in whichever thread meets the damage.
typedef void Complaint(const Error *error, void *context);

// `folder` may be NULL or missing. The result is NULL only if memory runs out.
Shelf *shelf_open(const char *folder, Complaint *complain, void *context);
void shelf_close(Shelf *shelf);

const Tables *shelf_tables(const Shelf *shelf);

// Appends the folder in which tables are kept when none is named. It may not exist.
bool shelf_usual_folder(Text *folder, Error *error);
