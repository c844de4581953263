#include "rules/capture.h"

#define MIRROR_2(n) (n), (n) + 128, (n) + 64, (n) + 192
#define MIRROR_4(n) MIRROR_2(n), MIRROR_2((n) + 32), MIRROR_2((n) + 16), MIRROR_2((n) + 48)
#define MIRROR_6(n) MIRROR_4(n), MIRROR_4((n) + 8), MIRROR_4((n) + 4), MIRROR_4((n) + 12)

const uint8_t OPPOSITE_DIRECTIONS[256] = {MIRROR_6(0), MIRROR_6(2), MIRROR_6(1), MIRROR_6(3)};

#define NTH(gap, n) ((Around)1 << ((gap) * (n)&63))
#define RAY(gap, n)                                                                                \
    (NTH(gap, n) | NTH(gap, (n) + 1) | NTH(gap, (n) + 2) | NTH(gap, (n) + 3) |                     \
     ((gap) * (gap) == 1) * (NTH(gap, (n) + 4) | NTH(gap, (n) + 5) | NTH(gap, (n) + 6)))
#define UP(gap, n) RAY(gap, n), 1, RAY(gap, n), 0
#define DOWN(gap, n) 0, RAY(-(gap), n) | 1, RAY(-(gap), n) | ((gap) == 1 ? 0 : 7), RAY_PATTERNS

const WayShape WAY_SHAPES[WAYS] = {
    {UP(1, 2), 1},      {UP(9, 2), 9},      {UP(10, 2), 10},   {UP(11, 2), 11},
    {DOWN(11, 2), -11}, {DOWN(10, 2), -10}, {DOWN(9, 2), -9},  {DOWN(1, 2), -1},
    {DOWN(1, 1), 1},    {DOWN(9, 1), 9},    {DOWN(10, 1), 10}, {DOWN(11, 1), 11},
    {UP(11, 1), -11},   {UP(10, 1), -10},   {UP(9, 1), -9},    {UP(1, 1), -1}};

#define FROM_LOW(n) ((n) & ~((n) + 1))
#define TOP(n, mask) (((n) & (mask)) == (mask) ? (mask) : 0)
#define FROM_HIGH(n)                                                                               \
    (TOP(n, 64) | TOP(n, 96) | TOP(n, 112) | TOP(n, 120) | TOP(n, 124) | TOP(n, 126) | TOP(n, 127))
#define FOUR(f, n) f(n), f((n) + 1), f((n) + 2), f((n) + 3)
#define SIXTEEN(f, n) FOUR(f, n), FOUR(f, (n) + 4), FOUR(f, (n) + 8), FOUR(f, (n) + 12)
#define HALF(f, n) SIXTEEN(f, n), SIXTEEN(f, (n) + 16), SIXTEEN(f, (n) + 32), SIXTEEN(f, (n) + 48)

const uint8_t UNBROKEN_RUNS[2 * RAY_PATTERNS] = {HALF(FROM_LOW, 0), HALF(FROM_LOW, 64),
                                                 HALF(FROM_HIGH, 0), HALF(FROM_HIGH, 64)};
