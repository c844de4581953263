// Every number by which the search prunes, reduces and orders. `tune` moves them by SPSA, and only
// a match should change one.
#pragma once

// Each is a name, its value, and the step by which the tuner tries others. Margins are scores.
// Reductions are in units of 1 / PLY_PARTS of a ply.
#define TUNABLES(X)                                                                                \
    X(aspiration_margin, 17, 5)                                                                    \
    X(reverse_futility_depth, 8, 2)                                                                \
    X(reverse_futility_margin, 0, 12)                                                              \
    X(reverse_futility_per_ply, 60, 16)                                                            \
    X(reverse_futility_if_threatened, 291, 60)                                                     \
    X(guess_depth, 4, 1)                                                                           \
    X(doubts, 32, 6)                                                                               \
    X(doubts_per_ply, 8, 3)                                                                        \
    X(doubts_per_quiescence_ply, 3, 2)                                                             \
    X(probcut_margin, 30, 10)                                                                      \
    X(probcut_per_ply, 30, 8)                                                                      \
    X(probcut_depth_share, 25, 5)                                                                  \
    X(quiet_reduction, 19, 20)                                                                     \
    X(quiet_reduction_growth, 19, 6)                                                               \
    X(capture_reduction, 8, 20)                                                                    \
    X(capture_reduction_growth, 12, 6)                                                             \
    X(less_reduction_on_pv, 37, 24)                                                                \
    X(less_reduction_if_threatened, 57, 32)                                                        \
    X(more_reduction_below_alpha, 78, 24)                                                          \
    X(quiet_turns_kept, 8, 2)                                                                      \
    X(quiet_turns_growth, 31, 8)                                                                   \
    X(captures_kept, 11, 2)                                                                        \
    X(captures_growth, 22, 6)                                                                      \
    X(quiescence_captures, 6, 0)                                                                   \
    X(fewest_quiescence_captures, 3, 0)                                                            \
    X(delta_margin, 100, 0)                                                                        \
    X(futility_depth, 3, 1)                                                                        \
    X(futility_margin, -2, 15)                                                                     \
    X(futility_per_ply, 100, 25)                                                                   \
    X(order_per_stone_open, 370, 150)                                                              \
    X(order_of_offer, 10686, 3000)                                                                 \
    X(order_of_killer, 19147, 4000)                                                                \
    X(order_of_countermove, 9446, 3000)                                                            \
    X(history_bonus, 60, 12)                                                                       \
    X(order_of_any_open, 3500, 600)                                                                \
    X(order_per_stone_beside_gap, 450, 100)                                                        \
    X(order_of_any_chain, 1620, 400)                                                               \
    X(order_per_stone_in_chain, 960, 200)                                                          \
    X(order_per_strong_stone, 980, 200)                                                            \
    X(order_per_strong_enemy, 820, 200)                                                            \
    X(order_per_enemy_step, 270, 80)                                                               \
    X(order_of_capture_history, 13, 6)                                                             \
    X(early_fading, 3, 0)                                                                          \
    X(fading_per_stone, 13, 3)                                                                     \
    X(depth_for_disk, 1, 0)

enum { PLY_PARTS = 64 };

typedef struct {
#define FIELD(name, value, step) int name;
    TUNABLES(FIELD)
#undef FIELD
} Tuning;

extern const Tuning TUNED;
