// A line of play with its positions and the stones that change hands, for comparing two lines.
#pragma once

#include "engine/master.h"

// The mover is whoever plays the first turn. Each array is indexed by the turns played so far, and
// repeats its last value once the line has run out.
typedef struct {
    const Rules *rules;
    Side mover;
    int length;
    Outcome outcome; // after the last turn, leaving repetition aside
    Position at[MAX_LINE_TURNS + 1];
    int taken[MAX_LINE_TURNS + 1]; // by the mover, in all
    int lost[MAX_LINE_TURNS + 1];
} Course;

Course course_of(const Rules *rules, const Position *before, const BestLine *line);

// What turn `index` takes, whoever plays it.
int course_haul(const Course *course, int index);

// The stones that the mover has taken, less those lost.
int course_gain(const Course *course, int turns);

// The turns played when the captures that follow the first turn are over.
int course_exchange_length(const Course *course);

// The quiet steps that leave nothing to be taken, for the side to move after so many turns.
int course_safe_steps(const Course *course, int turns);

// The stones that turn `index` takes, and that no quiet step just before it could have made safe.
// They are given where they stood before that step. None if that turn was a capture.
Bitboard course_trapped(const Course *course, int index);
