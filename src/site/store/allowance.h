// How often each of many callers may do something: a leaky bucket for each, in a fixed amount of
// memory. It lets a whole class act at once, and counts what a denied handler did too, which a
// table would not. Start from zero, and use it from one thread.
#pragma once

#include <stdint.h>

enum { ALLOWANCE_HOLDERS = 1024 };

// `most` may be spent at once, and come back evenly over the period.
typedef struct {
    int most;
    int64_t period_ms;
} Rate;

// With no room for a new holder, the one who has most left is forgotten.
typedef struct {
    uint64_t holders[ALLOWANCE_HOLDERS];
    double whole_at_ms[ALLOWANCE_HOLDERS];
} Allowance;

// The seconds until the holder has one to spend, or 0.
int allowance_wait(const Allowance *allowance, Rate rate, uint64_t holder, double now_ms);

void allowance_spend(Allowance *allowance, Rate rate, uint64_t holder, double now_ms);

// As allowance_wait, and if that gives 0 it spends one.
int allowance_take(Allowance *allowance, Rate rate, uint64_t holder, double now_ms);
