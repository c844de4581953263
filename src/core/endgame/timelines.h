// Gives numbers to the timelines of a table that is being solved.
#pragma once

#include "endgame/house.h"

// A timeline in the making is a list of changes, each from the prospect two steps before. Those
// that begin alike share their beginning, as a trie.
typedef struct {
    uint32_t earlier;
    uint32_t later[2 * WON_OUTRIGHT + 1]; // the latest made from this, for each prospect
    int32_t number;                       // of its timeline, or -1 until that is wanted
    int16_t left;
    Prospect prospect;
} Change;

// Once anything fails, `failed` is set and the numbers given mean nothing.
typedef struct {
    HouseTable *table;
    uint32_t *slots; // a hash table of numbers, each plus one
    Change *changes; // the first is the count of stones, which holds until something changes it
    uint32_t change_count;
    uint32_t change_room;
    bool failed;
} Timelines;

Timelines timelines_open(HouseTable *table, Prospect count);

// Gives back the room that the table did not need.
void timelines_close(Timelines *timelines);

uint16_t timelines_number(Timelines *timelines, const Timeline *timeline);

// Gives the change that follows `earlier`. Calls must come in the order of `left`.
uint32_t timelines_change(Timelines *timelines, uint32_t earlier, int left, Prospect prospect);

uint16_t timelines_number_of_change(Timelines *timelines, uint32_t change);
